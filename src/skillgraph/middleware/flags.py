"""What a tool says about itself, in `tool.metadata`."""

from collections.abc import Mapping
from typing import Any, Literal

from langchain_core.tools import BaseTool
from pydantic import PydanticUserError, TypeAdapter

from skillgraph.errors import SkillgraphError

Flag = Literal["discoverable", "from_code", "native", "read_only", "needs_approval", "toolbox"]
_ON_BY_DEFAULT = ("discoverable", "from_code", "native")

# The toolbox's own tools steer the agent: they are always in view, and programs cannot call them.
OWN_TOOL = {"toolbox": True, "discoverable": False, "from_code": False}


class ToolboxError(SkillgraphError):
    """The toolbox was given something that it cannot use."""


def has_flag(tool: BaseTool, flag: Flag) -> bool:
    return bool((tool.metadata or {}).get(flag, flag in _ON_BY_DEFAULT))


def preview_of(tool: BaseTool, args: Mapping[str, Any]) -> str:
    """What a call would do, from the function that the tool has as its "preview"."""
    preview = (tool.metadata or {}).get("preview")
    try:
        return str(preview(**args) or "") if callable(preview) else ""
    except Exception as error:  # the arguments are the model's, and not yet checked
        return f"No preview: {error}"


def flagged(
    tool: BaseTool,
    *,
    discoverable: bool | None = None,
    from_code: bool | None = None,
    native: bool | None = None,
    read_only: bool | None = None,
    needs_approval: bool | None = None,
    output_schema: Any = None,
) -> BaseTool:
    """A copy of `tool` with these flags; the others stay as they were.

    Args:
        discoverable: Hidden until discovery finds it. If False, it is always in view.
        from_code: A program may call it.
        native: The model may call it with an ordinary tool call.
        read_only: It changes nothing, so a program's identical calls share one result.
        needs_approval: A person approves each call, from a program too.
        output_schema: A type or a JSON schema, in place of the function's return annotation.
    """
    require_tool(tool)
    if output_schema is not None and not isinstance(output_schema, dict):
        try:
            output_schema = TypeAdapter(output_schema).json_schema(mode="serialization")
        except (PydanticUserError, NameError) as error:
            raise ToolboxError(
                f"The output_schema of {tool.name} is {output_schema!r}, which has no JSON form. "
                "Give a JSON schema, or a type that pydantic accepts."
            ) from error
    changes = {
        "discoverable": discoverable,
        "from_code": from_code,
        "native": native,
        "read_only": read_only,
        "needs_approval": needs_approval,
        "output_schema": output_schema,
    }
    given = {name: value for name, value in changes.items() if value is not None}
    return tool.model_copy(update={"metadata": {**(tool.metadata or {}), **given}})


def require_tool(tool: object) -> None:
    if not isinstance(tool, BaseTool):
        name = getattr(tool, "__name__", tool)
        raise ToolboxError(f"{name!r} is not a tool. Make it one with LangChain's @tool.")
