"""Mend the calls of any LangChain model, as `chat_model()` does with its own.

Other models complete half-written arguments, and pass on any id, although approvals and results
find their calls by id.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from langchain_core.messages import AIMessage

from skillgraph.middleware.base import Middleware, Request, Response
from skillgraph.models.repair import mended_reply


class MendCallsMiddleware(Middleware):
    """Only a whole call runs, and each has an id of its own."""

    def wrap_model_call(self, request: Request, handler: Callable[[Request], Response]) -> Response:
        return with_mended_calls(request, handler(request))

    async def awrap_model_call(
        self, request: Request, handler: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        return with_mended_calls(request, await handler(request))


def with_mended_calls(request: Request, response: Response) -> Response:
    reply, *answers = response.result
    if answers or not isinstance(reply, AIMessage):  # Structured output answers its own call.
        return response
    return replace(response, result=[mended_reply(reply, request.state.get("messages", ()))])
