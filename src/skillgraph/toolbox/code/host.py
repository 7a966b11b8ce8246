"""Stand between a program and the tools: validate, ask for approval, cache and overlap calls."""

import json
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from langchain.agents.middleware.human_in_the_loop import Decision
from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool
from langgraph.prebuilt.tool_node import ToolCallRequest

from skillgraph.middleware.approval import FROM_PROGRAM, PendingCall, ask_approval
from skillgraph.middleware.flags import has_flag, preview_of
from skillgraph.middleware.schemas import argument_problems, input_schema, unknown_arguments
from skillgraph.services.base import SAMPLE_MARK
from skillgraph.toolbox.code.call_log import LOGGED_CHARS, LoggedCall, do_not_repeat
from skillgraph.toolbox.code.calling import StepResult, ToolStep, call_key, code_step
from skillgraph.toolbox.code.fences import RUN_CODE, unfenced
from skillgraph.toolbox.code.limits import Limits, as_text, plain
from skillgraph.toolbox.code.sandbox import FunctionCall, Host, Stop, run_program
from skillgraph.toolbox.code.signatures import header, parameters


@dataclass
class _Planned:
    """A call on its way. Once it has `settled`, it needs no tool."""

    tool: BaseTool
    arguments: dict[str, Any]
    settled: bool = False
    result: Any = None

    def settle(self, result: Any) -> None:
        self.settled, self.result = True, result

    def validate(self) -> None:
        if problems := argument_problems(self.tool, self.arguments):
            listed = "; ".join(map(str, problems[:5]))
            self.settle(TypeError(f"{listed}. The signature is {header(self.tool)}"))

    def action(self) -> PendingCall:
        preview = preview_of(self.tool, self.arguments)
        return PendingCall(self.tool, self.arguments, preview or FROM_PROGRAM)

    def apply(self, decision: Decision) -> None:
        if decision["type"] == "edit":
            self.arguments = plain(decision["edited_action"]["args"])
            self.validate()
        elif decision["type"] == "respond":
            self.settle(decision["message"])
        elif decision["type"] == "reject":
            reason = f": {decision['message']}" if decision.get("message") else "."
            self.settle(PermissionError(f"The user rejected {self.tool.name}{reason}"))


class ToolHost(Host):
    """Runs one `run_code` call's program. `log` lists the tool calls that were really made."""

    def __init__(
        self,
        request: ToolCallRequest,
        tools: Mapping[str, BaseTool],
        limits: Limits,
        start: Callable[[ToolStep], Future[StepResult]],
    ) -> None:
        self.functions = self._tools = tools
        self.seed = request.tool_call["id"]
        self.stopped = threading.Event()
        self.log: list[LoggedCall] = []
        self._request, self._limits, self._start = request, limits, start
        self._cache: dict[str, Future[StepResult]] = {}
        self._steps = 0

    def run(self) -> ToolMessage:
        call = self._request.tool_call
        result = run_program(unfenced(call["args"]["code"]), self._limits, self)
        text = result.report
        readers = {tool.name for tool in self._tools.values() if has_flag(tool, "read_only")}
        effects = [made for made in self.log if made["tool"] not in readers and not made["error"]]
        if effects and (result.error or not result.output):
            text += f"\n{do_not_repeat(effects)}"
        if any(made["sample"] for made in self.log) and not text.startswith(SAMPLE_MARK):
            text = f"{SAMPLE_MARK} {text}"
        return ToolMessage(
            text,
            tool_call_id=call["id"],
            name=RUN_CODE,
            status="error" if result.error else "success",
            artifact={"calls": self.log},
        )

    def now(self) -> datetime:
        [record] = self._results([code_step(lambda: {"now": time.time()})])
        return datetime.fromtimestamp(record["now"], UTC)

    def call(self, calls: Sequence[FunctionCall]) -> list[Any]:
        planned = [self._plan(call) for call in calls]
        if asking := [p for p in planned if not p.settled and has_flag(p.tool, "needs_approval")]:
            decisions = ask_approval([each.action() for each in asking])
            for each, decision in zip(asking, decisions, strict=True):
                each.apply(decision)
        due = [each for each in planned if not each.settled]
        started = [self._begin(each) for each in due]
        records = self._results([future for future, _ in started])
        for each, (_, call_id), record in zip(due, started, records, strict=True):
            each.settle(self._receive(each, call_id, record))
        if not all(has_flag(each.tool, "read_only") for each in due):
            self._cache.clear()  # what was read may have changed
        return [each.result for each in planned]

    def _plan(self, call: FunctionCall) -> _Planned:
        planned = _Planned(self._tools[call.function], {})
        try:
            planned.arguments = plain(_bind(planned.tool, call))
        except (TypeError, ValueError) as error:
            planned.settle(error)
        else:
            planned.validate()
        return planned

    def _begin(self, planned: _Planned) -> tuple[Future[StepResult], str | None]:
        """The call's future, and its id unless the result comes from the cache."""
        key = call_key(planned.tool.name, planned.arguments)
        if key in self._cache:
            return self._cache[key], None
        if self.stopped.is_set():
            raise Stop("The program was stopped.")
        self._steps += 1
        call_id = f"{self._request.tool_call['id']}-{self._steps}"
        request = self._request.override(
            tool_call={"name": planned.tool.name, "args": planned.arguments, "id": call_id}
        )
        future = self._start(
            ToolStep(request, planned.tool, self._limits.tool_seconds, self.stopped)
        )
        if has_flag(planned.tool, "read_only"):
            self._cache[key] = future
        return future, call_id

    def _results(self, futures: list[Future[StepResult]]) -> list[StepResult]:
        # Steps time themselves out. This deadline is for one that never gets a thread to start on.
        deadline = time.monotonic() + (len(futures) + 1) * self._limits.tool_seconds + 30
        while wait(futures, timeout=0.5).not_done:
            if self.stopped.is_set() or time.monotonic() > deadline:
                self.stopped.set()
                raise Stop("The program was stopped while it waited for a tool.")
        return [future.result() for future in futures]

    def _receive(self, planned: _Planned, call_id: str | None, record: StepResult) -> Any:
        key = call_key(planned.tool.name, planned.arguments)
        if record.get("call") != key:
            raise Stop("The program took another path after the approval, so it was stopped.")
        failed = "error" in record
        if failed:
            self._cache.pop(key, None)
        result = RuntimeError(record["error"]) if failed else json.loads(record["value"])
        if call_id:
            self.log.append(
                {
                    "id": call_id,
                    "tool": planned.tool.name,
                    "args": planned.arguments,
                    "result": (record["error"] if failed else as_text(result))[:LOGGED_CHARS],
                    "error": failed,
                    "sample": record.get("sample", False),
                    "seconds": record["seconds"],
                }
            )
            # Reported at once, since a program that waits for approval may never end.
            self._request.runtime.stream_writer({"program_call": self.log[-1]})
        return result


def _bind(tool: BaseTool, call: FunctionCall) -> dict[str, Any]:
    names = {each.python_name: each.name for each in parameters(input_schema(tool))}
    usage = f"The signature is {header(tool)}"
    if len(call.args) > len(names):
        raise TypeError(f"Too many arguments. {usage}")
    arguments = dict(zip(names.values(), call.args, strict=False))
    for spelled, value in call.kwargs.items():
        if spelled not in names and unknown_arguments(tool, [spelled]):
            raise TypeError(f"There is no argument {spelled}. {usage}")
        if (name := names.get(spelled, spelled)) in arguments:
            raise TypeError(f"{spelled} is given twice. {usage}")
        arguments[name] = value
    return arguments
