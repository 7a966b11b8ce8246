"""Lead a small model through a turn, one skill at a time. It calls whatever it is offered."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from langchain.agents.middleware.types import ExtendedModelResponse
from langchain_core.messages import ToolMessage
from langgraph.types import Command

from skillgraph.context import current_context
from skillgraph.skills.active import active_skills, with_needed
from skillgraph.skills.middleware import SkillMiddleware
from skillgraph.skills.reminders import reminded
from skillgraph.skills.selectors import PastTurn, StepSelector
from skillgraph.skills.selectors.step import LIKELY
from skillgraph.skills.skill import Skill
from skillgraph.skills.state import latest_message
from skillgraph.skills.steps import Done, Step, calls_this_turn, planned_step, times_made_in_vain
from skillgraph.sources import held_back
from skillgraph.sources.declining import declines
from skillgraph.toolbox.code.fences import RUN_CODE
from skillgraph.toolbox.hooks import Request, Retrier, Tries, reply_of

_MAX_SKILLS_A_TURN = 4
_SHORT_RESULT_CHARACTERS = 200


class SmallModelMiddleware(Retrier):
    """Goes before `skills`, which binds only what this leaves active for the step."""

    def __init__(self, skills: SkillMiddleware) -> None:
        self._skills, self._library = skills, skills.library

    def tries(self, request: Request) -> Tries:
        state: Mapping[str, Any] = request.state
        done = calls_this_turn(request.messages)
        step = self._next_step(state, done)
        added = self._add(state, step, "needed for the next step")
        response = yield self._for_step(request, step, added, done)
        reply = reply_of(response)
        if not done and not reply.tool_calls and declines(reply.text):
            # The selector may have missed, so the runner-up gets its turn.
            others = self._unused(state.get("skill_ranking", ()), state.get("active_skills", ()))
            if others and isinstance(self._skills.selector, StepSelector):
                step = Step(others[0], latest_message(state))
                added = self._add(state, step, "the second choice")
                response = yield self._for_step(request, step, added, done)
        if not added:
            return response
        update = {"active_skills": {"add": list(added)}, "skill_reasons": {"add": added}}
        return ExtendedModelResponse(response, Command(update=update))

    def _add(self, state: Mapping[str, Any], step: Step | None, reason: str) -> dict[str, str]:
        if step is None or step.skill.name in state.get("active_skills", ()):
            return {}
        return self._skills.activate({step.skill.name: reason}, state.get("skill_reasons", {}))

    # Which step

    def _next_step(self, state: Mapping[str, Any], done: Done) -> Step | None:
        """None if it is time to answer, or to go on with the same skill."""
        active = active_skills(self._library, state)
        planned = planned_step(state, active, done)
        selector, message = self._skills.selector, latest_message(state)
        if not done or not isinstance(selector, StepSelector):
            return planned
        used = [self._library.owner(call["name"]) or "" for call, _ in done]
        if not used[-1] or len(set(used)) >= _MAX_SKILLS_A_TURN:
            return planned
        stuck = [place for place, (_, result) in enumerate(done) if _is_stuck(result)]
        if stuck == [len(done) - 1]:
            return self._detour(selector, message, done, used) or planned
        if stuck == [len(done) - 2] and used[-2] not in ("", used[-1]):
            return Step(self._library[used[-2]], message, required=True)  # back from the detour
        if planned or done[-1][1].status == "error":
            return planned
        results = [(name, result.text) for name, (_, result) in zip(used, done, strict=True)]
        history = [PastTurn(**turn) for turn in state.get("skill_turns", ())[:-1]]
        odds = selector.odds(message, self._skills.enabled(), history, results)
        likely = self._unused([name for name in odds if odds[name] >= LIKELY], used)
        return Step(likely[0], message, required=True) if likely else None

    def _detour(
        self, selector: StepSelector, message: str, done: Done, used: Sequence[str]
    ) -> Step | None:
        """A call that found nothing may lack a value that another skill has."""
        wanted = " and ".join(done[-1][0]["args"]).replace("_", " ")
        if not wanted:
            return None
        words = f"{message}\nFirst I need the {wanted}. Look that up."
        odds = selector.odds(words, self._skills.enabled())
        rest = 1 - sum(odds.get(name, 0) for name in set(used))
        likely = self._unused([name for name in odds if odds[name] >= LIKELY * rest], used)
        return Step(likely[0], f"Look up the {wanted}", required=True) if likely else None

    def _unused(self, names: Sequence[str], used: Sequence[str]) -> list[Skill]:
        enabled = {skill.name: skill for skill in self._skills.enabled()}
        unused = [enabled[name] for name in names if name in enabled and name not in used]
        return [skill for skill in unused[:1] if skill.tools]

    # What the model is offered for it

    def _for_step(
        self, request: Request, step: Step | None, added: Mapping[str, str], done: Done
    ) -> Request:
        state: dict[str, Any] = dict(request.state)
        state["active_skills"] = [*state.get("active_skills", ()), *added]
        active = active_skills(self._library, state)
        request = reminded(request, active, step, insist=True)
        if done and not step and times_made_in_vain(done, active) > 2:
            state["active_skills"] = []
        elif isinstance(self._skills.selector, StepSelector):
            last = self._library.owner(done[-1][0]["name"]) if done else None
            state["active_skills"] = self._offered(active, step.skill.name if step else last)
        return request.override(state=cast(Any, state))

    def _offered(self, active: Sequence[Skill], current: str | None) -> list[str]:
        # A program may call any of the tools.
        if current is None or RUN_CODE in self._library[current].tool_names:
            return [skill.name for skill in active]
        pinned = [self._library[name].name for name in current_context().pinned]
        kept = [current, *pinned, *(skill.name for skill in active if not skill.tools)]
        return list(with_needed(self._library, dict.fromkeys(kept, "")))


def _is_stuck(result: ToolMessage) -> bool:
    says_no = len(result.text) <= _SHORT_RESULT_CHARACTERS and declines(result.text)
    return held_back(result) or says_no
