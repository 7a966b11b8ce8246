"""Stand between a program and the tools: validate, ask for approval, cache and overlap calls."""

import json
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from langchain_core.tools import BaseTool
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import interrupt

from skillgraph.toolbox.code.calling import Record, ToolStep, call_key, code_step
from skillgraph.toolbox.code.limits import Limits
from skillgraph.toolbox.code.sandbox import Call, Host, Stop
from skillgraph.toolbox.code.signatures import header, parameters
from skillgraph.toolbox.code.values import as_text, plain
from skillgraph.toolbox.flags import ToolboxError, has_flag, preview_of
from skillgraph.toolbox.schemas import argument_problems, input_schema

_DECISIONS = ["approve", "edit", "reject", "respond"]
_LOGGED_CHARS = 500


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


class ToolHost(Host):
    """The tools of one run of one program. `log` lists the calls that were really made."""

    def __init__(
        self,
        request: ToolCallRequest,
        tools: Mapping[str, BaseTool],
        limits: Limits,
        start: Callable[[ToolStep], Future[Record]],
    ) -> None:
        self.functions = self._tools = tools
        self.seed = request.tool_call["id"]
        self.stopped = threading.Event()
        self.log: list[dict[str, Any]] = []
        self._request, self._limits, self._start = request, limits, start
        self._cache: dict[str, Future[Record]] = {}
        self._steps = 0

    def now(self) -> datetime:
        [record] = self._results([code_step(lambda: {"now": time.time()})])
        return datetime.fromtimestamp(record["now"], UTC)

    def call(self, calls: Sequence[Call]) -> list[Any]:
        planned = [self._plan(call) for call in calls]
        self._ask([p for p in planned if not p.settled and has_flag(p.tool, "needs_approval")])
        due = [each for each in planned if not each.settled]
        started = [self._begin(each) for each in due]
        records = self._results([future for future, _ in started])
        for each, (_, call_id), record in zip(due, started, records, strict=True):
            each.settle(self._receive(each, call_id, record))
        if not all(has_flag(each.tool, "read_only") for each in due):
            self._cache.clear()  # what was read may have changed
        return [each.result for each in planned]

    def _plan(self, call: Call) -> _Planned:
        planned = _Planned(self._tools[call.function], {})
        try:
            planned.arguments = plain(_bind(planned.tool, call))
        except (TypeError, ValueError) as error:
            planned.settle(error)
        else:
            planned.validate()
        return planned

    def _ask(self, calls: Sequence[_Planned]) -> None:
        """Pause the graph with the same request that HumanInTheLoopMiddleware makes."""
        if not calls:
            return
        request = {
            "action_requests": [
                {
                    "name": c.tool.name,
                    "args": c.arguments,
                    "description": preview_of(c.tool, c.arguments) or "Called by a program",
                }
                for c in calls
            ],
            "review_configs": [
                {"action_name": c.tool.name, "allowed_decisions": _DECISIONS} for c in calls
            ],
        }
        answer = interrupt(request)
        decisions = answer.get("decisions") if isinstance(answer, dict) else None
        if not isinstance(decisions, list) or len(decisions) != len(calls):
            raise ToolboxError(
                f"{len(calls)} calls wait for approval, but the answer was {answer!r}. "
                "Resume with {'decisions': [{'type': 'approve'}, ...]}, one for each call."
            )
        for call, decision in zip(calls, decisions, strict=True):
            _decide(call, decision)

    def _begin(self, planned: _Planned) -> tuple[Future[Record], str | None]:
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

    def _results(self, futures: list[Future[Record]]) -> list[Record]:
        # Steps time themselves out. This deadline is for one that never gets a thread to start on.
        deadline = time.monotonic() + (len(futures) + 1) * self._limits.tool_seconds + 30
        while wait(futures, timeout=0.5).not_done:
            if self.stopped.is_set() or time.monotonic() > deadline:
                self.stopped.set()
                raise Stop("The program was stopped while it waited for a tool.")
        return [future.result() for future in futures]

    def _receive(self, planned: _Planned, call_id: str | None, record: Record) -> Any:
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
                    "result": (record["error"] if failed else as_text(result))[:_LOGGED_CHARS],
                    "error": failed,
                    "sample": record.get("sample", False),
                    "seconds": record["seconds"],
                }
            )
        return result


def _bind(tool: BaseTool, call: Call) -> dict[str, Any]:
    names = parameters(tool)
    usage = f"The signature is {header(tool)}"
    if len(call.args) > len(names):
        raise TypeError(f"Too many arguments. {usage}")
    arguments = dict(zip(names.values(), call.args, strict=False))
    for spelled, value in call.kwargs.items():
        if spelled not in names and not input_schema(tool).get("additionalProperties"):
            raise TypeError(f"There is no argument {spelled}. {usage}")
        if (name := names.get(spelled, spelled)) in arguments:
            raise TypeError(f"{spelled} is given twice. {usage}")
        arguments[name] = value
    return arguments


def _decide(call: _Planned, decision: Any) -> None:
    match decision:
        case {"type": "approve"}:
            pass
        case {"type": "edit", "edited_action": {"name": call.tool.name, "args": dict(arguments)}}:
            call.arguments = plain(arguments)
            call.validate()
        case {"type": "respond", "message": message}:
            call.settle(message)
        case {"type": "reject"}:
            reason = f": {decision['message']}" if decision.get("message") else "."
            call.settle(PermissionError(f"The user rejected {call.tool.name}{reason}"))
        case _:
            raise ToolboxError(
                f"{decision!r} is not a decision about {call.tool.name}. "
                f"Its type must be one of {', '.join(_DECISIONS)}, and an edit keeps the tool."
            )
