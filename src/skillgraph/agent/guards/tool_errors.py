"""A tool's exception goes back to the model as the call's result, and no result holds a key."""

import logging
from collections.abc import Awaitable, Callable

from langchain.agents.middleware import ToolCallRequest, ToolErrorMiddleware

from skillgraph.context import context_from
from skillgraph.errors import SkillgraphError
from skillgraph.memory.base import in_thread
from skillgraph.middleware.base import Middleware, ToolReply
from skillgraph.tools.keys import known_keys

logger = logging.getLogger(__name__)


def tool_errors() -> Middleware:
    return _ToolErrors(_describe)


class _ToolErrors(ToolErrorMiddleware):
    """A name of its own, since `create_agent` refuses it beside a user's of the same name."""

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolReply]
    ) -> ToolReply:
        return _without_keys(super().wrap_tool_call(request, handler), request)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolReply]]
    ) -> ToolReply:
        reply = await super().awrap_tool_call(request, handler)
        return await in_thread(_without_keys, reply, request)  # It looks at .env.


def _without_keys(reply: ToolReply, request: ToolCallRequest) -> ToolReply:
    config, context = request.runtime.config, context_from(request.runtime.context)
    return known_keys(config.get("configurable"), context.app_values())(reply)


def _describe(error: Exception, request: ToolCallRequest) -> str:
    if isinstance(error, SkillgraphError):
        return f"Error: {error}"
    logger.debug("The tool %s raised", request.tool_call["name"], exc_info=error)
    return f"Error: {type(error).__name__}: {error}"
