"""Turn a function into a tool that follows the package's conventions."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from langchain_core.tools import BaseTool, StructuredTool, ToolException
from pydantic import ValidationError

from skillgraph.errors import SkillgraphError
from skillgraph.services.base import shorten


def read_only_tool(function: Callable[..., Any]) -> BaseTool:
    """Like `@tool`, for a function that changes nothing.

    Bad arguments and any `SkillgraphError` go back to the model as an error message. Other
    exceptions are faults in the code, and are raised.
    """
    return _tool(function, {"read_only": True})


def approval_tool(function: Callable[..., Any]) -> BaseTool:
    """Like `read_only_tool`, for a function that changes things: the skill agent asks first."""
    return _tool(function, {"needs_approval": True})


def _tool(function: Callable[..., Any], metadata: dict[str, bool]) -> BaseTool:
    @wraps(function)
    def run(*args: Any, **kwargs: Any) -> Any:
        try:
            return function(*args, **kwargs)
        except SkillgraphError as error:
            raise ToolException(str(error)) from error

    return StructuredTool.from_function(
        run,
        metadata=metadata,
        handle_tool_error=True,
        handle_validation_error=_explain,
    )


def _explain(error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return f"Invalid arguments: {error}"
    problems = []
    for problem in error.errors():
        name = ".".join(str(part) for part in problem["loc"])
        given = "" if problem["type"] == "missing" else f"={shorten(repr(problem['input']), 40)}"
        problems.append(f"{name}{given}: {problem['msg']}")
    return f"Invalid arguments. {'; '.join(problems)}."
