"""A turn has only so many model calls, and fewer if they bring nothing new."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any, NotRequired

from langchain.agents.middleware.types import AgentState, PrivateStateAttr
from langchain_core.messages import AIMessage, AnyMessage, ToolMessage
from langgraph.runtime import Runtime

from skillgraph.errors import SkillgraphError
from skillgraph.middleware.base import Request, RequestEditor, last_turn

MAX_REPEATS = 3  # steps in a row, so that a status may be polled a few times


class StepLimit(SkillgraphError):
    """The turn was stopped before the model had answered."""


class LimitState(AgentState[Any]):
    steps_before: NotRequired[Annotated[int, PrivateStateAttr]]
    """Those of earlier tries at this message, which do not count against this one."""


class StepLimitMiddleware(RequestEditor):
    """LangChain's own limit starts afresh at each approval, so `--yes` could loop for ever."""

    state_schema = LimitState

    def __init__(self, max_model_calls: int) -> None:
        self._limit = max_model_calls

    def before_agent(self, state: LimitState, runtime: Runtime[Any]) -> dict[str, Any]:
        return {"steps_before": len(_steps(state["messages"]))}

    async def abefore_agent(self, state: LimitState, runtime: Runtime[Any]) -> dict[str, Any]:
        return self.before_agent(state, runtime)

    def edit(self, request: Request) -> Request:
        state: Any = request.state
        messages = state["messages"]
        made = len(_steps(messages)) - state.get("steps_before", 0)
        repeats = min(repeated_steps(messages), made)
        if made >= self._limit:
            raise _stopped(f"at its limit of {made} model calls (max_model_calls)", messages)
        if repeats > MAX_REPEATS:
            raise _stopped("because the model kept repeating itself", messages)
        return request.override(tool_choice="none") if repeats == MAX_REPEATS else request


def repeated_steps(messages: Sequence[AnyMessage]) -> int:
    """How many of the turn's latest steps made only earlier calls, and got the earlier results."""
    results = {m.tool_call_id: m.text for m in last_turn(messages) if isinstance(m, ToolMessage)}
    seen: set[tuple[str, str, str | None]] = set()
    repeats = 0
    for step in _steps(messages):
        calls = {
            (call["name"], _canonical(call["args"]), results.get(str(call["id"])))
            for call in step.tool_calls
        }
        repeats = repeats + 1 if calls and calls <= seen else 0
        seen |= calls
    return repeats


def _canonical(arguments: dict[str, Any]) -> str:
    return json.dumps(arguments, sort_keys=True, default=str)


def _steps(messages: Sequence[AnyMessage]) -> list[AIMessage]:
    return [m for m in last_turn(messages) or messages if isinstance(m, AIMessage)]


def _stopped(why: str, messages: Sequence[AnyMessage]) -> StepLimit:
    results = (message for message in last_turn(messages) if isinstance(message, ToolMessage))
    worked = {result.tool_call_id for result in results if result.status != "error"}
    calls = (call for step in _steps(messages) for call in step.tool_calls)
    done = Counter(call["name"] for call in calls if call["id"] in worked)
    listed = ", ".join(f"{name} ({count})" for name, count in done.items()) or "none"
    return StepLimit(
        f"The agent stopped {why}. Calls done so far: {listed}. "
        'Their results are kept: send "continue" to go on.'
    )
