"""From a paused graph to the calls that wait, and from the user's decisions to its resume value."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from langgraph.types import Interrupt

from skillgraph.errors import SkillgraphError
from skillgraph.events import Decision, SkillCall, Turn
from skillgraph.memory.threads import BadInput
from skillgraph.middleware.approval import FROM_PROGRAM, NEEDS_APPROVAL
from skillgraph.middleware.schemas import value_problems
from skillgraph.support.json_schema import Schema
from skillgraph.support.untrusted import TooDeep, too_deep

Decisions = Decision | Mapping[str, Decision]


def owner(tool: str, turn: Turn) -> str | None:
    """The active skill that brought a tool."""
    return next((skill.name for skill in turn.skills if tool in skill.tools), None)


def waiting_calls(pause: Interrupt, turn: Turn) -> list[SkillCall]:
    """The calls that a pause asks about."""
    unanswered = [call for call in turn.skill_calls if call.result is None]
    calls = []
    for position, action in enumerate(_actions(pause)):
        tool, args, call_id = action["name"], action["args"], action.get("tool_call_id")
        # LangChain's own request has no ids, so its calls are known by their names and arguments.
        same = [call for call in unanswered if (call.tool, call.args) == (tool, args)]
        if call_id is None and same:
            call_id = same[0].id
            unanswered.remove(same[0])
        if call_id is None:  # It is a program's, and a decision must not fit its next call.
            digest = hashlib.sha256(ascii((pause.id, position, tool, args)).encode())
            call_id = digest.hexdigest()[:16]
        description = str(action.get("description", ""))
        preview = "" if description.startswith((NEEDS_APPROVAL, FROM_PROGRAM)) else description
        call = SkillCall(owner(tool, turn), tool, args, id=call_id, preview=preview)
        calls.append(replace(call, account=action.get("account", "")))
    return calls


def _actions(pause: Interrupt) -> list[dict[str, Any]]:
    """A request's actions, each with the `args_schema` that an edit must suit."""
    match pause.value:
        case {"action_requests": actions}:
            configs = pause.value.get("review_configs", ())
            schemas = {config["action_name"]: config.get("args_schema") for config in configs}
            return [{**action, "args_schema": schemas.get(action["name"])} for action in actions]
        case {"type": "tool_approval"}:  # LangChain's per-call mode, which stored threads hold too.
            published = pause.response_schema if isinstance(pause.response_schema, dict) else {}
            definitions = published.get("$defs", {})
            args = definitions.get("EditedAction", {}).get("properties", {}).get("args", {})
            return [{**pause.value, "args_schema": {"$defs": definitions, **args}}]
    raise SkillgraphError(
        "The graph paused for something other than a tool's approval, which the runner cannot "
        "show. Mark the tool with metadata={'needs_approval': True} instead."
    )


def decide(
    turn: Turn, pauses: Sequence[Interrupt], decisions: Decisions
) -> tuple[Turn, dict[str, Any]]:
    """The turn as it goes on, and the graph's resume value.

    Every decision is checked first: one bad answer among several would otherwise let the others
    run, and then run again on the next attempt.
    """
    waiting = [call.id for call in turn.pending]
    chosen = dict.fromkeys(waiting, decisions) if isinstance(decisions, Decision) else decisions
    if set(chosen) != set(waiting):
        raise BadInput(f"Give one decision for each waiting call: {waiting}, not {list(chosen)}.")
    answers: dict[str, Any] = {}
    for pause in pauses:
        calls = waiting_calls(pause, turn)
        if all(call.id in chosen for call in calls):
            given = [
                _answer(chosen[call.id], call.tool, action["args_schema"] or {})
                for call, action in zip(calls, _actions(pause), strict=True)
            ]
            answers[pause.id] = (
                {"decisions": given} if "action_requests" in pause.value else given[0]
            )
    calls = [
        _decided(call, chosen[call.id]) if call.id in chosen and call.result is None else call
        for call in turn.skill_calls
    ]
    # The turn does not list a waiting call of a program or another agent, so note a rejected one.
    known = {call.id for call in calls}
    calls += [
        replace(call, result=chosen[call.id].reason, error=True, outcome="rejected", preview="")
        for call in turn.pending
        if call.id not in known and chosen[call.id].action == "reject"
    ]
    return replace(turn, status="running", skill_calls=tuple(calls), pending=()), answers


def _decided(call: SkillCall, decision: Decision) -> SkillCall:
    if decision.action == "edit":
        return replace(call, args=decision.args or {})
    return replace(call, outcome="rejected") if decision.action == "reject" else call


def _answer(decision: Decision, tool: str, args_schema: Schema) -> dict[str, Any]:
    if decision.action == "approve":
        return {"type": "approve"}
    if decision.action == "reject":
        return {"type": "reject", "message": decision.reason or "Not wanted. Do not try again."}
    if decision.action != "edit":
        raise BadInput(f"{decision.action!r} is not a decision. Use approve, edit or reject.")
    if not isinstance(decision.args, dict):
        raise BadInput(f"An edit needs the new arguments of {tool}, as a JSON object.")
    if too_deep(decision.args):
        raise BadInput(str(TooDeep(f"The edit of {tool}")))
    if problems := value_problems(args_schema, decision.args):
        raise BadInput(f"The edited arguments do not suit {tool}: {problems[0]}.")
    return {"type": "edit", "edited_action": {"name": tool, "args": decision.args}}
