"""Between the user's decisions and the two forms of LangChain's approval request.

A "per call" pause asks about one tool call and carries its schema. A "batched" pause lists
several actions; programs that the code skill runs ask in this form.
"""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from langgraph.types import Interrupt

from skillgraph.errors import SkillgraphError
from skillgraph.events import Decision, SkillCall, Turn
from skillgraph.memory.threads import BadInput
from skillgraph.support.untrusted import TooDeep, too_deep

Decisions = Decision | Mapping[str, Decision]

_STOCK_DESCRIPTIONS = ("Tool execution requires approval", "Called by a program")


def owner(tool: str, turn: Turn) -> str | None:
    """The active skill that brought a tool."""
    return next((skill.name for skill in turn.skills if tool in skill.tools), None)


def waiting_calls(pause: Interrupt, turn: Turn) -> list[SkillCall]:
    """The calls that a pause asks about."""
    request = pause.value if isinstance(pause.value, dict) else {}
    if request.get("type") == "tool_approval":
        tool = request["name"]
        call = SkillCall(owner(tool, turn), tool, request["args"], id=request["tool_call_id"])
        return [_described(call, request)]
    if "action_requests" not in request:
        raise SkillgraphError(
            "The graph paused for something other than a tool's approval, which the runner cannot "
            "show. Mark the tool with metadata={'needs_approval': True} instead."
        )
    unanswered = [call for call in turn.skill_calls if call.result is None]
    calls = []
    for position, action in enumerate(request["action_requests"]):
        tool, args = action["name"], action["args"]
        known = next((c for c in unanswered if (c.tool, c.args) == (tool, args)), None)
        if known:
            unanswered.remove(known)
        # One program's pauses share an id, and a decision must not fit a later one by mistake.
        digest = hashlib.sha256(ascii((pause.id, position, tool, args)).encode()).hexdigest()
        call = known or SkillCall(owner(tool, turn), tool, args, id=digest[:16])
        calls.append(_described(call, action))
    return calls


def _described(call: SkillCall, request: Mapping[str, Any]) -> SkillCall:
    text = str(request.get("description", ""))
    return call if text.startswith(_STOCK_DESCRIPTIONS) else replace(call, preview=text)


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
            given = [_answer(chosen[call.id], call.tool, pause) for call in calls]
            answers[pause.id] = (
                {"decisions": given} if "action_requests" in pause.value else given[0]
            )
    calls = [
        _decided(call, chosen[call.id]) if call.id in chosen and call.result is None else call
        for call in turn.skill_calls
    ]
    # A program's calls are reported once they have run, so a rejected one is noted here.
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


def _answer(decision: Decision, tool: str, pause: Interrupt) -> dict[str, Any]:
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
    action = {"name": tool, "args": decision.args}
    published = pause.response_schema if isinstance(pause.response_schema, dict) else {}
    if "EditedAction" in published.get("$defs", ()):
        from jsonschema import Draft202012Validator  # slow to import
        from jsonschema.exceptions import best_match

        schema = {"$defs": published["$defs"], "$ref": "#/$defs/EditedAction"}
        if problem := best_match(Draft202012Validator(schema).iter_errors(action)):
            where = "".join(f"{part}: " for part in list(problem.absolute_path)[1:])
            raise BadInput(f"The edited arguments do not suit {tool}: {where}{problem.message}.")
    return {"type": "edit", "edited_action": action}
