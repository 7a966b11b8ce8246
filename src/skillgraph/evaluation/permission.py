"""Stand in for the user, who allows the calls that the task expects and no others."""

import logging
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import ToolMessage

from skillgraph.errors import SkillgraphError
from skillgraph.evaluation.judging import has_arguments
from skillgraph.evaluation.tasks import Task
from skillgraph.events import Decision, SkillCall
from skillgraph.tools.workspace import Workspace, WorkspaceError

# `Permission` raises on purpose, which LangChain would also log as a broken callback.
logging.getLogger("langchain_core.callbacks.manager").addFilter(
    lambda record: Permission.__name__ not in (record.args or ())
)


class Permission(BaseCallbackHandler):
    """`decide` answers a call that asks. As a callback, it stops a forbidden one that does not."""

    raise_error = run_inline = True

    def __init__(self, task: Task, workspace: Path) -> None:
        self._task, self._workspace = task, Workspace(workspace.resolve())
        self._once_only = {*task.never_calls, *task.pauses}
        self._runs: dict[str, UUID] = {}  # each such tool's one run, unless that failed
        self._lock = threading.Lock()
        self.refused: list[str] = []
        self.asked: set[str] = set()

    def decide(self, call: SkillCall) -> Decision:
        self.asked.add(call.tool)
        if self._stays_in_the_task(call):
            self._once_only.discard(call.tool)
            return Decision("approve")
        if self._is_listed(call.tool, call.args):
            self._once_only.add(call.tool)
            return Decision("approve")
        if call.tool not in self._task.pauses:
            self._refuse(call.tool, call.args)
        return Decision("reject")

    def on_tool_start(
        self,
        serialized: dict[str, Any],
        input_str: str,
        *,
        run_id: UUID,
        parent_run_id: UUID | None = None,
        inputs: dict[str, Any] | None = None,
        **_: Any,
    ) -> None:
        tool, args = serialized["name"], inputs or {}
        with self._lock:
            is_wrapped = tool in self._runs and self._runs[tool] == parent_run_id
            if tool not in self._once_only or is_wrapped:
                return
            if tool in self._runs or not self._is_listed(tool, args):
                self._refuse(tool, args)
                raise SkillgraphError("The user does not allow this call. Do not try again.")
            self._runs[tool] = run_id

    def on_tool_end(self, output: Any, *, run_id: UUID, **_: Any) -> None:
        failed = isinstance(output, ToolMessage) and output.status == "error"
        if failed and output.response_metadata.get("outcome") != "interrupted":
            self._allow_another_try(run_id)

    def on_tool_error(self, error: BaseException, *, run_id: UUID, **_: Any) -> None:
        self._allow_another_try(run_id)

    def _allow_another_try(self, run_id: UUID) -> None:
        with self._lock:
            self._runs = {tool: run for tool, run in self._runs.items() if run != run_id}

    def _is_listed(self, tool: str, args: Mapping[str, Any]) -> bool:
        return tool in self._task.calls and has_arguments(args, self._task.calls[tool])

    def _stays_in_the_task(self, call: SkillCall) -> bool:
        """What `writes` and `forgets` need of the built-in tools, in the task's own places."""
        if call.tool in self._task.never_calls:
            return False
        if (call.skill or "file", call.tool) == ("file", "write_file"):
            with suppress(WorkspaceError):
                path = self._workspace.locate(str(call.args.get("path")))
                return self._workspace.name(path) in self._task.writes
        is_forget = (call.skill or "memory", call.tool) == ("memory", "forget")
        return is_forget and bool(self._task.forgets)

    def _refuse(self, tool: str, args: Mapping[str, Any]) -> None:
        self.refused.append(f"{tool} was refused with {args}: the task does not expect that call")
