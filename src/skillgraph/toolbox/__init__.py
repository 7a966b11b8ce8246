"""Middleware that chooses tools at run time, runs programs that call them, and keeps a plan."""

from skillgraph.toolbox.box import Toolbox
from skillgraph.toolbox.code.limits import Limits
from skillgraph.toolbox.code.middleware import CodeMiddleware, run_code
from skillgraph.toolbox.context import ContextToolsMiddleware
from skillgraph.toolbox.discovery import DiscoveryMiddleware
from skillgraph.toolbox.flags import ToolboxError, flagged
from skillgraph.toolbox.flatten import FlattenMiddleware
from skillgraph.toolbox.todo import TodoMiddleware

__all__ = [
    "CodeMiddleware",
    "ContextToolsMiddleware",
    "DiscoveryMiddleware",
    "FlattenMiddleware",
    "Limits",
    "TodoMiddleware",
    "Toolbox",
    "ToolboxError",
    "flagged",
    "run_code",
]
