"""All the middleware from one place, in an order that works."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from langchain_core.tools import BaseTool

from skillgraph.middleware.approval import BatchApproval
from skillgraph.middleware.base import Middleware
from skillgraph.middleware.flags import ToolboxError, has_flag, require_tool
from skillgraph.toolbox.code.middleware import BoundTools, CodeMiddleware, Style
from skillgraph.toolbox.flatten import FlattenMiddleware
from skillgraph.toolbox.selection import ContextToolsMiddleware, DiscoveryMiddleware
from skillgraph.toolbox.todo import TodoMiddleware
from skillgraph.toolbox.workflows.middleware import WorkflowMiddleware

M = TypeVar("M", bound=Middleware)


class Toolbox:
    """Tools, and the features that serve them. Each switch is a bool or a configured middleware.

    box = Toolbox([weather, flagged(send, needs_approval=True)], code=True, todo=True)
    agent = create_agent(model, box.tools, middleware=box.middleware, system_prompt=box.prompt)
    """

    def __init__(
        self,
        tools: Sequence[BaseTool] = (),
        *,
        context: bool | ContextToolsMiddleware = False,
        discovery: bool | DiscoveryMiddleware = False,
        flatten: bool | FlattenMiddleware = False,
        code: bool | CodeMiddleware = False,
        todo: bool | TodoMiddleware = False,
        workflows: bool | WorkflowMiddleware = False,
    ) -> None:
        for tool in tools:
            require_tool(tool)
        self.tools = list(tools)
        self._context = _switch("context", context, ContextToolsMiddleware)
        self._discovery = _switch("discovery", discovery, DiscoveryMiddleware)
        self._flatten = _switch("flatten", flatten, FlattenMiddleware)
        self._code = _switch("code", code, CodeMiddleware)
        self._todo = _switch("todo", todo, TodoMiddleware)
        self._workflows = _switch("workflows", workflows, WorkflowMiddleware)
        self._parts = self.middleware_beside(lambda state: ())
        own = [tool for part in self._parts for tool in getattr(part, "tools", ())]
        names = Counter(tool.name for tool in [*self.tools, *own])
        if repeated := [name for name, count in names.items() if count > 1]:
            raise ToolboxError(f"Two tools are named {', '.join(repeated)}. Rename one of them.")

    @property
    def prompt(self) -> str:
        """The base system prompt: a sentence for each feature that the model must think of."""
        advice = [
            (self._discovery, "If none of your tools fits, look for one with search_tools."),
            (self._code, "When a job takes many tool calls, write one program that makes them."),
            (self._todo, "For a job of several steps, first create a todo_list."),
        ]
        return " ".join(sentence for feature, sentence in advice if feature)

    @property
    def middleware(self) -> list[Middleware]:
        """For `create_agent`. Tools that need approval also need a checkpointer there."""
        guarded = [tool for tool in self.tools if has_flag(tool, "needs_approval")]
        if not guarded:
            return list(self._parts)
        # First, so that a call that a person has edited still meets every gate.
        return [BatchApproval(guarded), *self._parts]

    def middleware_beside(self, bound_tools: BoundTools, style: Style = "auto") -> list[Middleware]:
        """For an agent that binds tools at run time and asks approval for native calls itself.

        `bound_tools(state)` gives those tools, so that programs can call them. Put the result after
        the middleware that binds them. `style` is `CodeMiddleware`'s, unless you gave one.
        """
        parts = [
            self._context,
            self._discovery and self._discovery.over(self.tools, self._is_usable),
            # Present even when off: it enforces `native`, and serves the `code` skill.
            (self._code or CodeMiddleware(style)).beside(bound_tools, always=bool(self._code)),
            self._workflows,
            self._todo,
            self._flatten,
        ]
        return [part for part in parts if part]

    def wait(self, timeout: float | None = None) -> bool:
        """Block until workflows have been learned from the turns so far. False on a timeout."""
        return self._workflows is None or self._workflows.wait(timeout)

    def _is_usable(self, tool: BaseTool, context: Any) -> bool:
        has_route = has_flag(tool, "native") or bool(self._code and has_flag(tool, "from_code"))
        return has_route and (self._context is None or self._context.allows(tool, context))


def _switch(name: str, value: bool | M, kind: Callable[[], M]) -> M | None:
    if isinstance(value, bool):
        return kind() if value else None
    if not (isinstance(kind, type) and isinstance(value, kind)):
        raise ToolboxError(f"{name} is {value!r}. Use True, False or a {kind.__name__}.")
    return value
