"""Send a hosted model only what its provider accepts, whatever the tools and the history hold."""

import operator
from collections.abc import AsyncIterator, Iterator
from functools import reduce
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from pydantic import Field

from skillgraph.models.aliases import Aliases

NO_REPLY = "[No reply.]"


class PortableChat(BaseChatModel):
    """Goes before a provider's class among the bases."""

    takes_anything: bool = Field(default=False, exclude=True, repr=False)

    def _generate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        sent = _Exchange(self, messages, options)
        return sent.read(super()._generate(sent.messages, stop, run_manager, **sent.options))  # type: ignore[safe-super]

    async def _agenerate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        sent = _Exchange(self, messages, options)
        return sent.read(await super()._agenerate(sent.messages, stop, run_manager, **sent.options))

    def _stream(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> Iterator[ChatGenerationChunk]:
        sent = _Exchange(self, messages, options)
        for chunk in super()._stream(sent.messages, stop, **sent.options):
            if not sent.holds(chunk):
                yield chunk
        yield from sent.held()

    async def _astream(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> AsyncIterator[ChatGenerationChunk]:
        sent = _Exchange(self, messages, options)
        async for chunk in super()._astream(sent.messages, stop, **sent.options):
            if not sent.holds(chunk):
                yield chunk
        for chunk in sent.held():
            yield chunk


class _Exchange:
    """One request as it is sent, and its reply as it is given back."""

    def __init__(
        self, model: PortableChat, messages: list[BaseMessage], options: dict[str, Any]
    ) -> None:
        self.messages, self.options = messages, dict(options)
        self._aliases = Aliases()
        self._held: list[ChatGenerationChunk] = []
        if model.takes_anything:
            return
        if options.get("tools"):
            self.options["tools"] = [*map(self._aliases.tool, options["tools"])]
        if options.get("tool_choice"):
            self.options["tool_choice"] = self._aliases.tool(options["tool_choice"])
        past = map(_never_empty, messages[:-1])
        self.messages = [*map(self._aliases.message, [*past, *messages[-1:]])]

    def read(self, result: ChatResult) -> ChatResult:
        for generation in result.generations:
            self._aliases.restore(generation.message)
        return result

    def holds(self, chunk: ChatGenerationChunk) -> bool:
        """A name can be changed back only once its call is whole."""
        if self._held or (self._aliases and getattr(chunk.message, "tool_call_chunks", None)):
            self._held.append(chunk)
        return bool(self._held)

    def held(self) -> Iterator[ChatGenerationChunk]:
        if self._held:
            rest = reduce(operator.add, self._held)
            self._aliases.restore(rest.message)
            yield rest


def _never_empty(message: BaseMessage) -> BaseMessage:
    """Providers refuse a past reply that is empty or all thought, which would end the thread."""
    if not isinstance(message, AIMessage) or message.text.strip() or message.invalid_tool_calls:
        return message
    if message.tool_calls or {b["type"] for b in message.content_blocks} - {"text", "reasoning"}:
        return message
    return AIMessage(NO_REPLY, additional_kwargs=message.additional_kwargs)
