"""Lead a small model through a turn, one skill at a time. It calls whatever it is offered."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from langchain.agents.middleware.types import ExtendedModelResponse, ModelResponse
from langchain_core.messages import AIMessage, SystemMessage
from langgraph.types import Command

from skillgraph.context import current_context
from skillgraph.retrieval.words import is_english
from skillgraph.skills.active import active_skills, with_needed
from skillgraph.skills.middleware import SkillMiddleware
from skillgraph.skills.planner import Planner
from skillgraph.skills.reminders import IN_ENGLISH, reminded
from skillgraph.skills.selectors import StepSelector
from skillgraph.skills.skill import Skill
from skillgraph.skills.state import latest_message
from skillgraph.skills.steps import (
    Done,
    Step,
    call_without_filter,
    calls_this_turn,
    planned_step,
    times_made_in_vain,
    without_blank_searches,
)
from skillgraph.sources.arguments import guessed_arguments
from skillgraph.sources.declining import declines
from skillgraph.toolbox.code.fences import RUN_CODE
from skillgraph.toolbox.hooks import Request, Response, Retrier, Tries, reply_of, with_reminder


class SmallModelMiddleware(Retrier):
    """Goes before `skills`, which binds only what this leaves active for the step."""

    def __init__(self, skills: SkillMiddleware) -> None:
        self._skills, self._library = skills, skills.library

    def tries(self, request: Request) -> Tries:
        state: Mapping[str, Any] = request.state
        done, selector = calls_this_turn(request.messages), self._skills.selector
        active = active_skills(self._library, state)
        # It searches for "first aid, Thursday" or "viernes", and takes a blank for the answer.
        if again := call_without_filter(done, active):
            return ModelResponse([AIMessage("", tool_calls=[again])])
        request = request.override(messages=without_blank_searches(request.messages))
        made, done = done, calls_this_turn(request.messages)
        step = planned_step(state, active, done)
        if not isinstance(selector, StepSelector):
            return (yield self._for_step(request, step, done))
        planner = Planner(selector, self._library, self._skills.enabled(), state, done)
        step = planner.next_step(step, made)
        if step and not done and len(state["skill_parts"]) == 1 and planner.is_beyond(step):
            return (yield reminded(_with_active(request, []), [], None, insist=True))

        response = yield self._for_step(request, step, done)
        reply, other = reply_of(response), None
        if step and (guessed := self._guessed(request, response, step)):
            other = planner.earlier_step(step, guessed[0])
        elif not done and not reply.tool_calls and declines(reply.text):
            other = planner.second_choice()  # the selector may have missed
        if other and not planner.is_beyond(other):
            step, response = other, (yield self._for_step(request, other, done))
        elif _repeats_a_foreign_call(request, reply, done):
            response = yield with_reminder(self._for_step(request, step, done), IN_ENGLISH)

        if step is None or step.skill.name in state["active_skills"]:
            return response
        added = self._skills.activate({step.skill.name: "the next step"}, state["skill_reasons"])
        update = {"active_skills": {"add": list(added)}, "skill_reasons": {"add": added}}
        return ExtendedModelResponse(response, Command(update=update))

    def _guessed(self, request: Request, response: Response, step: Step) -> list[str]:
        tools = {tool.name: tool for tool in step.skill.tools}
        given = [SystemMessage(step.skill.instructions), *request.messages]
        calls = [call for call in reply_of(response).tool_calls if call["name"] in tools]
        return guessed_arguments(calls[0], given, tools[calls[0]["name"]]) if calls else []

    def _for_step(self, request: Request, step: Step | None, done: Done) -> Request:
        names = [skill.name for skill in active_skills(self._library, request.state)]
        if step:
            names += with_needed(self._library, {step.skill.name: ""})
        active = active_skills(self._library, {"active_skills": names})
        request = reminded(request, active, step, insist=True)
        if done and not step and times_made_in_vain(done, active) > 2:
            names = []
        elif isinstance(self._skills.selector, StepSelector):
            last = self._library.owner(done[-1][0]["name"]) if done else None
            names = self._offered(active, step.skill.name if step else last)
        return _with_active(request, names, step.withheld if step else ())

    def _offered(self, active: Sequence[Skill], current: str | None) -> list[str]:
        # A program may call any of the tools.
        if current is None or RUN_CODE in self._library[current].tool_names:
            return [skill.name for skill in active]
        pinned = [self._library[name].name for name in current_context().pinned]
        kept = [current, *pinned, *(skill.name for skill in active if not skill.tools)]
        return list(with_needed(self._library, dict.fromkeys(kept, "")))


def _repeats_a_foreign_call(request: Request, reply: AIMessage, done: Done) -> bool:
    """A tool that knows "Tuesday" is sent "martes" again and again."""
    made = [(call["name"], call["args"]) for call, _ in done]
    repeats = any(made.count((c["name"], c["args"])) == 1 for c in reply.tool_calls if c["args"])
    return repeats and not is_english(latest_message(request.state))


def _with_active(request: Request, names: Sequence[str], withheld: Sequence[str] = ()) -> Request:
    """For this request alone."""
    state = {**request.state, "active_skills": names, "withheld_tools": withheld}
    return request.override(state=cast(Any, state))
