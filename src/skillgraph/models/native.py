"""Claude and Gemini, through LangChain's own packages, with this package's plain errors."""

from collections.abc import AsyncIterator, Iterator
from typing import Any, ClassVar

from langchain_core.language_models import BaseChatModel
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from pydantic import Field

from skillgraph.extras import extra
from skillgraph.models.failures import Endpoint, explained


class ExplainedChat(BaseChatModel):
    """Goes before a provider's class among the bases."""

    client_errors: ClassVar[tuple[type[Exception], ...]] = ()
    endpoint: Endpoint = Field(exclude=True, repr=False)

    @property
    def model_name(self) -> str:
        return self.endpoint.model

    def _generate(
        self, messages: Any, stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        with explained(self.endpoint, *self.client_errors):
            return super()._generate(messages, stop, run_manager, **options)  # type: ignore[safe-super]

    async def _agenerate(
        self, messages: Any, stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        with explained(self.endpoint, *self.client_errors):
            return await super()._agenerate(messages, stop, run_manager, **options)

    def _stream(self, *args: Any, **options: Any) -> Iterator[ChatGenerationChunk]:
        with explained(self.endpoint, *self.client_errors):
            yield from super()._stream(*args, **options)

    async def _astream(self, *args: Any, **options: Any) -> AsyncIterator[ChatGenerationChunk]:
        with explained(self.endpoint, *self.client_errors):
            async for chunk in super()._astream(*args, **options):
                yield chunk


def claude(**options: Any) -> BaseChatModel:
    with extra("anthropic", "Anthropic"):
        from anthropic import AnthropicError
        from langchain_anthropic import ChatAnthropic

    class Claude(ExplainedChat, ChatAnthropic):
        client_errors = (AnthropicError,)

    return Claude(**options)


def gemini(**options: Any) -> BaseChatModel:
    with extra("gemini", "Gemini"):
        import httpx
        from google.genai.errors import APIError
        from langchain_google_genai import ChatGoogleGenerativeAI
        from langchain_google_genai.chat_models import ChatGoogleGenerativeAIError

    class Gemini(ExplainedChat, ChatGoogleGenerativeAI):
        client_errors = (APIError, ChatGoogleGenerativeAIError, httpx.TransportError)

    return Gemini(**options)
