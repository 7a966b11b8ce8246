"""Show the user's middleware the tool calls that a program makes.

`run_code` calls tools from further down the list, so a guard above it would be bypassed.
"""

from collections.abc import Awaitable, Callable, Sequence

from langchain.agents.middleware import AgentMiddleware, ToolCallRequest
from langchain_core.messages import AIMessage

from skillgraph.middleware.base import Middleware, ToolReply, last_turn


def for_program_calls(middleware: Sequence[Middleware]) -> list[Middleware]:
    """The tool hooks of these middleware again, to be listed after the one that runs programs."""
    return [_ForProgramCalls(each) for each in middleware if _wraps_tool_calls(each)]


def _wraps_tool_calls(middleware: Middleware) -> bool:
    hooks = ("wrap_tool_call", "awrap_tool_call")
    return any(getattr(type(middleware), h) is not getattr(AgentMiddleware, h) for h in hooks)


class _ForProgramCalls(Middleware):
    def __init__(self, middleware: Middleware) -> None:
        self._middleware = middleware

    @property
    def name(self) -> str:
        return f"{self._middleware.name} for programs"

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolReply]
    ) -> ToolReply:
        if _is_the_models(request):
            return handler(request)
        return self._middleware.wrap_tool_call(request, handler)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolReply]]
    ) -> ToolReply:
        if _is_the_models(request):
            return await handler(request)
        return await self._middleware.awrap_tool_call(request, handler)


def _is_the_models(request: ToolCallRequest) -> bool:
    """The middleware has seen such a call already, in its own place in the list."""
    messages = request.state["messages"]
    replies = (m for m in last_turn(messages) or messages if isinstance(m, AIMessage))
    return any(call["id"] == request.tool_call["id"] for m in replies for call in m.tool_calls)
