"""A tool's exception goes back to the model as the call's result."""

import logging

from langchain.agents.middleware import ToolCallRequest, ToolErrorMiddleware

from skillgraph.errors import SkillgraphError
from skillgraph.toolbox.hooks import Middleware

logger = logging.getLogger(__name__)


def tool_errors() -> Middleware:
    return _ToolErrors(_describe)


class _ToolErrors(ToolErrorMiddleware):
    """A name of its own, since `create_agent` refuses it beside a user's of the same name."""


def _describe(error: Exception, request: ToolCallRequest) -> str:
    if isinstance(error, SkillgraphError):
        return f"Error: {error}"
    logger.debug("The tool %s raised", request.tool_call["name"], exc_info=error)
    return f"Error: {type(error).__name__}: {error}"
