"""ChatOpenAI with plain errors, repaired tool calls, and a mark on recorded replies."""

import json
from collections.abc import AsyncIterator, Iterator
from typing import Any

import openai
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, ToolCall
from langchain_core.messages.tool import tool_call_chunk
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from langchain_openai import ChatOpenAI
from pydantic import Field

from skillgraph.models.failures import Endpoint, explained, not_a_reply
from skillgraph.models.repair import safe_length, split_calls


def _known_tools(messages: list[BaseMessage], options: dict[str, Any]) -> set[str]:
    """The tools that the model may try to call: bound now, or called earlier in the thread."""
    if options.get("tool_choice") == "none" or options.get("response_format"):
        return set()
    bound = {tool.get("function", tool).get("name") for tool in options.get("tools") or []}
    used = {call["name"] for m in messages if isinstance(m, AIMessage) for call in m.tool_calls}
    return bound | used


def _just_answered(messages: list[BaseMessage]) -> list[ToolCall]:
    last = next((m for m in reversed(messages) if m.type != "tool"), None)
    return last.tool_calls if isinstance(last, AIMessage) else []


def _repaired(
    result: ChatResult, messages: list[BaseMessage], options: dict[str, Any]
) -> ChatResult:
    tools = _known_tools(messages, options)
    for generation in result.generations:
        message = generation.message
        if tools and isinstance(message, AIMessage) and isinstance(message.content, str):
            prose, calls = split_calls(message.content, tools, _just_answered(messages))
            generation.text = message.content = prose
            message.tool_calls = message.tool_calls or calls
    return result


class _StreamRepair:
    """Holds back streamed text for as long as it may turn out to be a tool call."""

    def __init__(self, messages: list[BaseMessage], options: dict[str, Any]) -> None:
        self.tools = _known_tools(messages, options)
        self.answered = _just_answered(messages)
        self.held = ""
        self.has_calls = False
        self.has_begun = False

    def feed(self, chunk: ChatGenerationChunk) -> ChatGenerationChunk:
        message, self.has_begun = chunk.message, True
        if self.tools and isinstance(message, AIMessageChunk) and isinstance(message.content, str):
            self.has_calls |= bool(message.tool_call_chunks)
            text = self.held + message.content
            safe = safe_length(text)
            chunk.text = message.content = text[:safe]
            self.held = text[safe:]
        return chunk

    def finish(self, endpoint: Endpoint) -> ChatGenerationChunk | None:
        if not self.has_begun:
            raise not_a_reply(endpoint)
        if not self.held:
            return None
        prose, calls = split_calls(self.held, self.tools, self.answered)
        pieces = [
            tool_call_chunk(
                name=call["name"], args=json.dumps(call["args"]), id=call["id"], index=n
            )
            for n, call in enumerate([] if self.has_calls else calls)
        ]
        return ChatGenerationChunk(message=AIMessageChunk(content=prose, tool_call_chunks=pieces))


def _recorded_mark(seconds: float | None) -> dict[str, Any]:
    return {} if seconds is None else {"recorded": True, "seconds": seconds}


class CourseChat(ChatOpenAI):
    """What `chat_model()` returns."""

    endpoint: Endpoint = Field(exclude=True, repr=False)
    structured_method: str = Field(default="json_schema", exclude=True, repr=False)

    def with_structured_output(self, schema: Any = None, **options: Any) -> Any:
        """As ChatOpenAI's, by default with the method that this provider supports."""
        options.setdefault("method", self.structured_method)
        return super().with_structured_output(schema, **options)

    def _generate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        with explained(self.endpoint):
            result = super()._generate(messages, stop, run_manager, **options)
        return _repaired(result, messages, options)

    async def _agenerate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        with explained(self.endpoint):
            result = await super()._agenerate(messages, stop, run_manager, **options)
        return _repaired(result, messages, options)

    # LangChain reports what these two yield. Given run_manager, the parent would report raw text.
    def _stream(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> Iterator[ChatGenerationChunk]:
        repair = _StreamRepair(messages, options)
        with explained(self.endpoint):
            for chunk in super()._stream(messages, stop, **options):
                yield repair.feed(chunk)
        if ending := repair.finish(self.endpoint):
            yield ending

    async def _astream(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> AsyncIterator[ChatGenerationChunk]:
        repair = _StreamRepair(messages, options)
        with explained(self.endpoint):
            async for chunk in super()._astream(messages, stop, **options):
                yield repair.feed(chunk)
        if ending := repair.finish(self.endpoint):
            yield ending

    def _create_chat_result(
        self,
        response: dict[str, Any] | openai.BaseModel,
        generation_info: dict[str, Any] | None = None,
    ) -> ChatResult:
        if not isinstance(response, dict) and not getattr(response, "choices", None):
            raise not_a_reply(self.endpoint)
        mark = _recorded_mark(getattr(response, "recorded_seconds", None))
        return super()._create_chat_result(response, {**(generation_info or {}), **mark})

    def _convert_chunk_to_generation_chunk(
        self,
        chunk: dict[str, Any],
        default_chunk_class: type,
        base_generation_info: dict[str, Any] | None,
    ) -> ChatGenerationChunk | None:
        # With structured output, the client wraps each chunk in an event.
        mark = _recorded_mark(chunk.get("chunk", chunk).get("recorded_seconds"))
        info = {**(base_generation_info or {}), **mark}
        return super()._convert_chunk_to_generation_chunk(chunk, default_chunk_class, info)
