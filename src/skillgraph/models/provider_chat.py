"""What `chat_model()` adds to a LangChain model: one wrapper round each request and its reply."""

import operator
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from functools import partial, reduce
from typing import Any, ClassVar

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from pydantic import Field

from skillgraph.errors import SkillgraphError
from skillgraph.models.aliases import Aliases
from skillgraph.models.errors import RequestRefused
from skillgraph.models.failures import TRANSPORT_ERRORS, Endpoint, explained
from skillgraph.models.reader import ReplyReader

NO_REPLY = "[No reply.]"


class ProviderChat(BaseChatModel):
    """Sends only what providers accept, checks the reply, and explains a failure.

    It goes before the provider's own class among the bases. Each loop below runs again only after
    `_adapter` has changed the way in which the server is asked.
    """

    client_errors: ClassVar[tuple[type[Exception], ...]] = ()
    endpoint: Endpoint = Field(exclude=True, repr=False)
    is_local: bool = Field(default=False, exclude=True, repr=False)

    def _generate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        while True:
            with self._request(messages, options) as sent:
                result = super()._generate(sent.messages, stop, run_manager, **sent.options)  # type: ignore[safe-super]
                return sent.read(result)

    async def _agenerate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        while True:
            with self._request(messages, options) as sent:
                result = await super()._agenerate(sent.messages, stop, run_manager, **sent.options)
                return sent.read(result)

    # LangChain reports what these two yield. Given run_manager, the parent would report raw text.
    def _stream(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> Iterator[ChatGenerationChunk]:
        while True:
            with self._request(messages, options) as sent:
                for chunk in super()._stream(sent.messages, stop, **sent.options):
                    if ready := sent.feed(chunk):
                        yield ready
                yield from sent.finish()
                return

    async def _astream(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> AsyncIterator[ChatGenerationChunk]:
        while True:
            with self._request(messages, options) as sent:
                async for chunk in super()._astream(sent.messages, stop, **sent.options):
                    if ready := sent.feed(chunk):
                        yield ready
                for chunk in sent.finish():
                    yield chunk
                return

    @contextmanager
    def _request(
        self, messages: list[BaseMessage], options: dict[str, Any]
    ) -> Iterator["_Request"]:
        """A client's errors can quote the key, so a ModelError is raised in their place."""
        adapt, known = self._adapter(), TRANSPORT_ERRORS + self.client_errors
        sent = _Request(self, messages, options)
        try:
            yield sent
        except known as error:
            failure = self._explain(error)
            if sent.has_begun or not (isinstance(failure, RequestRefused) and adapt(str(failure))):
                raise failure from None

    def _explain(self, error: Exception) -> SkillgraphError:
        return explained(error, self.endpoint)

    def _adapter(self) -> Callable[[str], bool]:
        """A function that takes a refusal of the next request, and says if it changed the model."""
        return lambda refusal: False

    def _reader(self, messages: list[BaseMessage], options: dict[str, Any]) -> ReplyReader | None:
        return None


class _Request:
    """One request as it is sent, and its reply as it is given back."""

    def __init__(
        self, model: ProviderChat, messages: list[BaseMessage], options: dict[str, Any]
    ) -> None:
        self.messages, self.options, self.has_begun = messages, dict(options), False
        self._aliases = Aliases()
        self._held: list[ChatGenerationChunk] = []
        if not model.is_local:
            if options.get("tools"):
                self.options["tools"] = [*map(self._aliases.tool, options["tools"])]
            if options.get("tool_choice"):
                self.options["tool_choice"] = self._aliases.tool(options["tool_choice"])
            past = map(_never_empty, messages[:-1])
            self.messages = [*map(self._aliases.message, [*past, *messages[-1:]])]
        self._new_reader = partial(model._reader, self.messages, self.options)
        self._reader = self._new_reader()

    def read(self, result: ChatResult) -> ChatResult:
        for generation in result.generations:
            if reader := self._new_reader():  # each choice is a reply of its own
                reader.read(generation)
            self._aliases.restore(generation.message)
        return result

    def feed(self, chunk: ChatGenerationChunk) -> ChatGenerationChunk | None:
        self.has_begun = True
        return self._unless_held(self._reader.feed(chunk) if self._reader else chunk)

    def finish(self) -> Iterator[ChatGenerationChunk]:
        if self._reader and (last := self._unless_held(self._reader.finish())):
            yield last
        if self._held:
            rest = reduce(operator.add, self._held)
            self._aliases.restore(rest.message)
            yield rest

    def _unless_held(self, chunk: ChatGenerationChunk) -> ChatGenerationChunk | None:
        """An alias can be changed back only once its call is whole."""
        if self._held or (self._aliases and getattr(chunk.message, "tool_call_chunks", None)):
            self._held.append(chunk)
            return None
        return chunk


def _never_empty(message: BaseMessage) -> BaseMessage:
    """Providers refuse a past reply that is empty or all thought, which would end the thread."""
    if not isinstance(message, AIMessage) or message.text.strip() or message.invalid_tool_calls:
        return message
    if message.tool_calls or {b["type"] for b in message.content_blocks} - {"text", "reasoning"}:
        return message
    return AIMessage(NO_REPLY, additional_kwargs=message.additional_kwargs)
