"""Only a whole call runs, and each has an id of its own, whichever model made it.

`chat_model()` sees to most of this itself. Other LangChain models complete half-written arguments,
and pass on any id, although approvals and results find their calls by id.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from langchain_core.messages import AIMessage, ToolCall

from skillgraph.models.endings import ending
from skillgraph.models.repair import UNREADABLE, new_call, unreadable_call
from skillgraph.support.untrusted import too_deep
from skillgraph.toolbox.hooks import Request, RequestEditor, Response


class WholeCallsMiddleware(RequestEditor):
    """Also a base for middleware that must be safe with no other beside it."""

    def edit(self, request: Request) -> Request:
        return request

    def wrap_model_call(self, request: Request, handler: Callable[[Request], Response]) -> Response:
        return with_whole_calls(request, super().wrap_model_call(request, handler))

    async def awrap_model_call(
        self, request: Request, handler: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        return with_whole_calls(request, await super().awrap_model_call(request, handler))


def with_whole_calls(request: Request, response: Response) -> Response:
    earlier = request.state.get("messages", ())
    taken = {call["id"] for message in earlier for call in getattr(message, "tool_calls", ())}
    reply, *answers = response.result
    if answers or not isinstance(reply, AIMessage):  # structured output answers its own call
        return response
    calls = _whole(reply)
    for call in calls:
        if not call["id"] or call["id"] in taken:
            call["id"] = new_call(call["name"], {})["id"]
        taken.add(call["id"])
    mended = reply.model_copy(update={"tool_calls": calls, "invalid_tool_calls": []})
    return replace(response, result=[mended])


def _whole(reply: AIMessage) -> list[ToolCall]:
    is_final = ending(reply.response_metadata) in (None, "whole")

    def unreadable(text: str, call_id: str | None) -> ToolCall:
        return {**unreadable_call(text, is_final=is_final), "id": call_id}

    return [
        call.copy()
        if call["name"] == UNREADABLE or (is_final and not too_deep(call["args"]))
        else unreadable(call["name"], call["id"])
        for call in reply.tool_calls
    ] + [unreadable(f"{c['name']} {c['args']}", c["id"]) for c in reply.invalid_tool_calls]
