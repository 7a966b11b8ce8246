"""A scripted chat model, for tests and for forcing a named failure in a lesson."""

import json
import re
import uuid
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from langchain_core.callbacks import CallbackManagerForLLMRun
from langchain_core.language_models import BaseChatModel, LanguageModelInput
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.messages.tool import tool_call_chunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import Field

__all__ = ["ScriptedModel", "calls"]


def calls(tool: str, /, **arguments: Any) -> AIMessage:
    """A reply that calls one tool."""
    return AIMessage("", tool_calls=[{"name": tool, "args": arguments, "id": None}])


@dataclass(frozen=True)
class SentRequest:
    """What the model was sent: messages, and the bound tools' names and schemas."""

    messages: list[BaseMessage]
    tools: list[str]
    schemas: list[dict[str, Any]]
    tool_choice: Any = None


class ScriptedModel(BaseChatModel):
    """Gives `replies` in order, and again from the start if `repeat` is set.

    A reply is text, an AIMessage, an exception to raise, or a function of the messages that
    returns one of those.
    """

    replies: list[Any]
    repeat: bool = False
    requests: list[SentRequest] = Field(default_factory=list)

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(
        self,
        tools: Sequence[dict[str, Any] | type | Callable[..., Any] | BaseTool],
        *,
        tool_choice: Any = None,
        **_: Any,
    ) -> Runnable[LanguageModelInput, AIMessage]:
        schemas = [convert_to_openai_tool(tool)["function"] for tool in tools]
        return self.bind(tools=schemas, tool_choice=tool_choice)

    def _next_reply(self, messages: list[BaseMessage], options: dict[str, Any]) -> AIMessage:
        turn, schemas = len(self.requests), options.get("tools", [])
        names = [schema["name"] for schema in schemas]
        self.requests.append(
            SentRequest(list(messages), names, schemas, options.get("tool_choice"))
        )
        if turn >= len(self.replies) and not self.repeat:
            raise IndexError(f"The script has {len(self.replies)} replies; this is call {turn + 1}")
        reply = self.replies[turn % len(self.replies)]
        if callable(reply):
            reply = reply(messages)
        if isinstance(reply, BaseException):
            raise reply
        # A copy, since LangChain gives each reply an id in place.
        message = AIMessage(reply) if isinstance(reply, str) else reply.model_copy(deep=True)
        for call in message.tool_calls:
            call["id"] = call["id"] or f"call_{uuid.uuid4().hex[:12]}"
        return message

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: CallbackManagerForLLMRun | None = None,
        **kwargs: Any,
    ) -> ChatResult:
        message = self._next_reply(messages, kwargs)
        return ChatResult(generations=[ChatGeneration(message=message)])

    def _stream(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: CallbackManagerForLLMRun | None = None,
        **kwargs: Any,
    ) -> Iterator[ChatGenerationChunk]:
        message = self._next_reply(messages, kwargs)
        for word in re.findall(r"\s*\S+|\s+", message.text):
            yield ChatGenerationChunk(message=AIMessageChunk(content=word))
        ending = AIMessageChunk(
            content="",
            tool_call_chunks=[
                tool_call_chunk(name=c["name"], args=json.dumps(c["args"]), id=c["id"], index=i)
                for i, c in enumerate(message.tool_calls)
            ],
            usage_metadata=message.usage_metadata,
            response_metadata=message.response_metadata,
            chunk_position="last",
        )
        yield ChatGenerationChunk(message=ending)
