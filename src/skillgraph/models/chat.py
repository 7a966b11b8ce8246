"""The chat model for every server that speaks OpenAI's protocol, the local model's included."""

from collections.abc import AsyncIterator, Iterator
from typing import Any

import openai
from langchain_core.language_models import LanguageModelInput
from langchain_core.messages import BaseMessage
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from langchain_openai import ChatOpenAI
from langchain_openai.chat_models.base import BaseChatOpenAI
from pydantic import Field

from skillgraph.models.aside import IS_NOTE
from skillgraph.models.connection import StreamEnd
from skillgraph.models.errors import (
    CUT_OFF,
    REFUSED,
    BadReply,
    ModelError,
    NoResponsesApi,
    RequestRefused,
)
from skillgraph.models.failures import ExplainedChat, not_a_reply
from skillgraph.models.portable import PortableChat
from skillgraph.models.reader import WIRE_DELTA, WIRE_MESSAGE, Reader
from skillgraph.models.reasoning import give_back
from skillgraph.models.steps import IN_STEPS


class CarefulChat(ExplainedChat):
    """A mixin that passes each reply through a `Reader`, and asks again if the server objects."""

    client_errors = (openai.OpenAIError,)

    def _explain(self, error: Exception) -> ModelError:
        if isinstance(error, openai.LengthFinishReasonError):
            return BadReply(CUT_OFF)
        if isinstance(error, openai.ContentFilterFinishReasonError):
            return RequestRefused(f"{REFUSED}.")
        return super()._explain(error)

    def _generate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        style = self._request_style()
        try:
            result = super()._generate(messages, stop, run_manager, **options)
        except (NoResponsesApi, RequestRefused) as error:
            if not self._adapt(style, error):
                raise
            return self._generate(messages, stop, run_manager, **options)
        return self._read(result, messages, options)

    async def _agenerate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        style = self._request_style()
        try:
            result = await super()._agenerate(messages, stop, run_manager, **options)
        except (NoResponsesApi, RequestRefused) as error:
            if not self._adapt(style, error):
                raise
            return await self._agenerate(messages, stop, run_manager, **options)
        return self._read(result, messages, options)

    # LangChain reports what these two yield. Given run_manager, the parent would report raw text.
    def _stream(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> Iterator[ChatGenerationChunk]:
        reader, end = Reader(self.endpoint, messages, options), StreamEnd()
        style = self._request_style()
        try:
            yield from map(reader.feed, super()._stream(messages, stop, **options))
        except (NoResponsesApi, RequestRefused) as error:
            if not self._adapt(style, error):
                raise
            yield from self._stream(messages, stop, **options)
        else:
            yield reader.finish(may_be_whole=end.was_heard or self.require_finish_signal is False)

    async def _astream(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> AsyncIterator[ChatGenerationChunk]:
        reader, end = Reader(self.endpoint, messages, options), StreamEnd()
        style = self._request_style()
        try:
            async for chunk in super()._astream(messages, stop, **options):
                yield reader.feed(chunk)
        except (NoResponsesApi, RequestRefused) as error:
            if not self._adapt(style, error):
                raise
            async for chunk in self._astream(messages, stop, **options):
                yield chunk
        else:
            yield reader.finish(may_be_whole=end.was_heard or self.require_finish_signal is False)

    def _read(
        self, result: ChatResult, messages: list[BaseMessage], options: dict[str, Any]
    ) -> ChatResult:
        for generation in result.generations:
            Reader(self.endpoint, messages, options).read(generation)
        return result

    def _request_style(self) -> dict[str, Any]:
        """How the server is asked now. Another thread may change that during a request."""
        return {}

    def _adapt(self, refused: dict[str, Any], error: ModelError) -> bool:
        """Ask in another way from now on, if that may help."""
        return False


def _recorded_mark(seconds: float | None) -> dict[str, Any]:
    return {} if seconds is None else {"recorded": True, "seconds": seconds}


def _with_notes_joined(sent: list[Any], messages: list[BaseMessage]) -> list[Any]:
    """Some servers refuse two user messages in a row, so a note opens the message that follows."""
    joined, note = [], ""
    for entry, message in zip(sent, messages, strict=True):
        if IS_NOTE in getattr(message, "additional_kwargs", ()):
            note += f"{message.text}\n\n"
            continue
        if note:
            opening = (
                note if isinstance(entry["content"], str) else [{"type": "text", "text": note}]
            )
            entry, note = {**entry, "content": opening + entry["content"]}, ""
        joined.append(entry)
    return joined


class ChatCompletions(CarefulChat, BaseChatOpenAI):
    """Shows the reader what LangChain would drop or mend, and returns reasoning to its author.

    The methods overridden here are private to langchain-openai, which has no public hook between
    the wire and a message. tests/models/test_replies.py fails if one of them changes.
    """

    def _get_request_payload(
        self, input_: LanguageModelInput, *, stop: list[str] | None = None, **options: Any
    ) -> dict[str, Any]:
        options.pop(IN_STEPS, None)  # for the reader alone
        payload = super()._get_request_payload(input_, stop=stop, **options)
        if "messages" in payload and isinstance(input_, list):
            give_back(payload["messages"], input_, self.endpoint.author)
            payload["messages"] = _with_notes_joined(payload["messages"], input_)
        functions = [tool.get("function", {}) for tool in payload.get("tools") or ()]
        if "response_format" in payload and any(f.get("strict") is False for f in functions):
            # The API takes a response format beside such tools, but the client's parser does not.
            form = {"response_format": payload.pop("response_format")}
            payload["extra_body"] = {**(payload.get("extra_body") or {}), **form}
        return payload

    def _create_chat_result(
        self, response: Any, generation_info: dict[str, Any] | None = None
    ) -> ChatResult:
        choices = getattr(response, "choices", None)
        if not choices or not all(isinstance(c.message, openai.BaseModel) for c in choices):
            raise not_a_reply(self.endpoint, getattr(response, "error", None))
        sent = [c.message.model_dump(exclude={"parsed"}, warnings=False) for c in choices]
        for choice in choices:
            choice.message.tool_calls = None
        mark = _recorded_mark(getattr(response, "recorded_seconds", None))
        result = super()._create_chat_result(response, {**(generation_info or {}), **mark})
        for generation, wire in zip(result.generations, sent, strict=True):
            generation.message.additional_kwargs[WIRE_MESSAGE] = wire
        return result

    def _convert_chunk_to_generation_chunk(
        self,
        chunk: dict[str, Any],
        default_chunk_class: type,
        base_generation_info: dict[str, Any] | None,
    ) -> ChatGenerationChunk | None:
        body = chunk.get("chunk", chunk)  # with structured output, the client wraps it in an event
        delta: dict[str, Any] = {}
        for choice in (body.get("choices") or [])[:1]:
            delta = choice.get("delta") or {}
            choice["delta"] = {**delta, "role": "assistant", "tool_calls": None}
        info = {**(base_generation_info or {}), **_recorded_mark(body.get("recorded_seconds"))}
        converted = super()._convert_chunk_to_generation_chunk(chunk, default_chunk_class, info)
        if converted:
            converted.message.additional_kwargs[WIRE_DELTA] = delta
        return converted


class CourseChat(PortableChat, ChatCompletions, ChatOpenAI):
    """What `chat_model()` returns for every server that speaks OpenAI's protocol."""

    structured_method: str = Field(default="json_schema", exclude=True, repr=False)
    has_responses_api: bool | None = Field(default=None, exclude=True, repr=False)

    def with_structured_output(self, schema: Any = None, **options: Any) -> Any:
        """As ChatOpenAI's, by default with the method that this provider supports."""
        options.setdefault("method", self.structured_method)
        return super().with_structured_output(schema, **options)

    def bind_tools(self, tools: Any, **options: Any) -> Any:
        """Beside a response format, `create_agent` makes tools strict, as few API schemas are."""
        is_foreign = any(isinstance(getattr(tool, "args_schema", None), dict) for tool in tools)
        has_form = isinstance(options.get("response_format"), dict)
        if is_foreign and has_form and not self.takes_anything:
            options["strict"] = False
        return super().bind_tools(tools, **options)

    def _request_style(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _REQUEST_STYLE}

    def _adapt(self, refused: dict[str, Any], error: ModelError) -> bool:
        changes = {} if self.takes_anything else _workaround(refused, error)
        for name, value in changes.items():
            setattr(self, name, value)
        return bool(changes)


_REQUEST_STYLE = ("has_responses_api", "use_responses_api", "reasoning_effort", "extra_body")


def _workaround(refused: dict[str, Any], error: ModelError) -> dict[str, Any]:
    """A deployment's own name does not say which model it is. What the server refuses does."""
    effort, extra = refused["reasoning_effort"], dict(refused["extra_body"] or {})
    if isinstance(error, NoResponsesApi):
        if refused["has_responses_api"] is not None:
            return {}
        return {"has_responses_api": False, "use_responses_api": False, "reasoning_effort": "none"}
    if "max_completion_tokens" in str(error) and "max_tokens" in extra:
        return {"max_tokens": extra.pop("max_tokens"), "extra_body": extra}
    if "reasoning_effort" not in str(error) or refused["use_responses_api"]:
        return {}
    if effort is None:
        return {"reasoning_effort": "none"}
    if refused["has_responses_api"] is False:
        return {}
    # The model cannot stop reasoning, or the user asked it to reason.
    return {"use_responses_api": True, "reasoning_effort": None if effort == "none" else effort}
