"""Middleware that chooses tools at run time, runs programs that call them, plans and learns."""

from skillgraph.middleware.flags import ToolboxError, flagged
from skillgraph.toolbox.box import Toolbox
from skillgraph.toolbox.code.limits import Limits
from skillgraph.toolbox.code.middleware import CodeMiddleware, run_code
from skillgraph.toolbox.flatten import FlattenMiddleware
from skillgraph.toolbox.selection import ContextToolsMiddleware, DiscoveryMiddleware
from skillgraph.toolbox.todo import TodoMiddleware
from skillgraph.toolbox.workflows.middleware import WorkflowMiddleware
from skillgraph.toolbox.workflows.store import Workflow, Workflows, export_skill

__all__ = [
    "CodeMiddleware",
    "ContextToolsMiddleware",
    "DiscoveryMiddleware",
    "FlattenMiddleware",
    "Limits",
    "TodoMiddleware",
    "Toolbox",
    "ToolboxError",
    "Workflow",
    "WorkflowMiddleware",
    "Workflows",
    "export_skill",
    "flagged",
    "run_code",
]
