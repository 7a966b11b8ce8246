"""The last defence against a prompt that is too long, for what a summary cannot shorten."""

from collections.abc import Awaitable, Callable, Iterable

from langchain_core.messages import (
    AnyMessage,
    HumanMessage,
    MessageLikeRepresentation,
    ToolMessage,
    convert_to_messages,
)

from skillgraph.models import ContextTooLong
from skillgraph.toolbox.hooks import Middleware, Request, Response

CHARS_PER_TOKEN = 3.5
TOKENS_PER_MESSAGE = 5
SHORTEST_RESULT_CHARS = 200


def estimate_tokens(messages: Iterable[MessageLikeRepresentation]) -> int:
    """A cautious guess. LangChain's four characters a token is far too few for Chinese."""
    total = 0.0
    for message in convert_to_messages(messages):
        text = f"{message.content}{getattr(message, 'tool_calls', None) or ''}"
        plain = len(text.encode("ascii", "ignore"))
        total += TOKENS_PER_MESSAGE + plain / CHARS_PER_TOKEN + (len(text) - plain)
    return round(total)


def fit(messages: list[AnyMessage], budget: int) -> list[AnyMessage]:
    """Shorten long tool results, then drop whole turns from the start, until `budget` holds."""
    if estimate_tokens(messages) <= budget:
        return messages
    limit = budget * 2  # in characters: a little over half of the budget
    shortened = [_shorten(message, limit) for message in messages]
    starts = [i for i, message in enumerate(messages) if isinstance(message, HumanMessage)] or [0]
    for start in starts:
        if estimate_tokens(shortened[start:]) <= budget:
            return shortened[start:]
    while estimate_tokens(shortened[starts[-1] :]) > budget and limit > SHORTEST_RESULT_CHARS:
        limit //= 2
        shortened = [_shorten(message, limit) for message in messages]
    return shortened[starts[-1] :]


def _shorten(message: AnyMessage, limit: int) -> AnyMessage:
    if not isinstance(message, ToolMessage) or len(message.text) <= limit:
        return message
    note = f"\n[{len(message.text) - limit} more characters did not fit]"
    return message.model_copy(update={"content": message.text[:limit] + note})


class FitMiddleware(Middleware):
    """Fits each request to the context, leaving the state whole.

    The size is a guess, so a request that is refused anyway is tried again at half the size.
    """

    def __init__(self, context_tokens: int) -> None:
        self._prompt_tokens = context_tokens * 3 // 4  # the rest is for tool schemas and the reply

    def wrap_model_call(self, request: Request, handler: Callable[[Request], Response]) -> Response:
        request = self._fitted(request)
        try:
            return handler(request)
        except ContextTooLong as error:
            return handler(_halved(request, error))

    async def awrap_model_call(
        self, request: Request, handler: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        request = self._fitted(request)
        try:
            return await handler(request)
        except ContextTooLong as error:
            return await handler(_halved(request, error))

    def _fitted(self, request: Request) -> Request:
        system = estimate_tokens([request.system_message]) if request.system_message else 0
        budget = max(self._prompt_tokens - system, SHORTEST_RESULT_CHARS)
        return request.override(messages=fit(request.messages, budget))


def _halved(request: Request, error: ContextTooLong) -> Request:
    messages = fit(request.messages, estimate_tokens(request.messages) // 2)
    if messages == request.messages:
        raise error
    return request.override(messages=messages)
