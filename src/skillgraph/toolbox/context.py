"""The caller decides, run by run, which tools the model has."""

from typing import Any

from langchain_core.tools import BaseTool

from skillgraph.context import context_value
from skillgraph.toolbox.flags import ToolboxError, has_flag
from skillgraph.toolbox.hooks import ToolGate


class ContextToolsMiddleware(ToolGate):
    """Allows the tools that the context names in `field`: all if that is None or absent."""

    def __init__(self, field: str = "tools") -> None:
        self.field = field

    def allows(self, tool: BaseTool, context: Any) -> bool:
        names = context_value(context, self.field)
        if names is None or has_flag(tool, "toolbox"):
            return True
        if isinstance(names, str) or not all(isinstance(name, str) for name in names):
            raise ToolboxError(
                f"The context's {self.field} is {names!r}. Give a list of names, like ['weather']."
            )
        return tool.name in names

    def objection(self, tool: BaseTool, state: Any, context: Any) -> str | None:
        return None if self.allows(tool, context) else f"{tool.name} is not allowed in this run."
