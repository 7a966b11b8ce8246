"""All the help that a small model gets. Left alone, it skips a call, repeats one, or pretends."""

from collections.abc import Mapping, Sequence
from typing import Any

from langchain_core.messages import AnyMessage, ToolCall, ToolMessage

from skillgraph.retrieval.words import clauses, ends
from skillgraph.skills.active import active_skills
from skillgraph.skills.hints import hints
from skillgraph.skills.library import SkillLibrary
from skillgraph.skills.skill import Skill
from skillgraph.skills.state import latest_message, tools_called_last_turn
from skillgraph.toolbox.code.call_log import program_calls
from skillgraph.toolbox.code.fences import RUN_CODE
from skillgraph.toolbox.flags import has_flag
from skillgraph.toolbox.hooks import (
    Request,
    RequestEditor,
    last_turn,
    with_instructions,
    with_reminder,
)

# Left alone, a small model answers "email my landlord" with a letter, as if it had been sent.
NO_TOOLS = (
    "You can only talk. If asked to send, book, buy or operate something, say that you cannot."
)
FOLLOW_UP = "(Use a tool for this. Do not guess.)"
FIRST_PART = '(One part at a time. First: "{part}")'
NEXT_PART = '(Next: "{part}". Use the right tool for it.)'
ANSWER = (
    "(Unless another call is needed, give the user the results, in plain sentences, for every "
    'part of: "{message}")'
)
REPEATED = "(You have made this call before. Do not repeat it. Answer with what you have.)"
_QUOTED_END_CHARACTERS = 100

Done = Sequence[tuple[ToolCall, ToolMessage]]
Parts = Sequence[tuple[Skill, str]]


class SmallModelMiddleware(RequestEditor):
    """Ends requests with the skills' hints and a reminder. It goes after the skill middleware.

    With `insist`, `tool_choice` holds the model to the next part, and stops it at its first repeat.
    """

    blocks = True

    def __init__(self, library: SkillLibrary, insist: bool = True) -> None:
        self._library, self._insist = library, insist

    def edit(self, request: Request) -> Request:
        active = active_skills(self._library, request.state)
        if not active and not request.tools:
            request = with_instructions(request, NO_TOOLS)
        return _reminded(request, active, self._insist)


def _reminded(request: Request, active: Sequence[Skill], insist: bool) -> Request:
    messages = request.messages
    state: Mapping[str, Any] = request.state
    if not messages:
        return request
    if messages[-1].type == "human":
        return with_reminder(request, *_before_calls(request, active))
    if not (done := _calls_this_turn(messages)):
        return request
    # The selector may be wrong, so each part gets one call's worth of urging, and one is spare.
    may_urge = len(done) <= len(state.get("skill_parts", ()))
    waiting = _waiting(state, active, done) if may_urge else []
    # After an error the model chooses whether to try again. Urged on, it would create a lost file.
    if waiting and done[-1][0]["name"] not in waiting[0][0].tool_names:
        skill, part = waiting[0]
        if insist and _may_require(skill, _needed(state, active), done):
            request = request.override(tool_choice="any")
        return with_reminder(
            request, *hints(request, [skill], part), NEXT_PART.format(part=_quoted(part))
        )
    if (times := _times_made(done, active)) > 1:
        if times > 2:
            request = request.override(tools=[])  # some servers ignore tool_choice
        elif insist:
            request = request.override(tool_choice="none")
        return with_reminder(request, REPEATED)
    message = latest_message({"messages": messages})
    # Left alone, the model reports only the last result.
    if len(active) > 1 and (len(done) > 1 or clauses(message)):
        return with_reminder(request, ANSWER.format(message=_quoted(message)))
    return request


def _quoted(text: str) -> str:
    return ends(text, _QUOTED_END_CHARACTERS)


def _before_calls(request: Request, active: Sequence[Skill]) -> list[str]:
    messages, state = request.messages, request.state
    waiting = _waiting(state, active, ())
    later = [skill for skill, part in waiting if part != waiting[0][1]]
    lines = hints(request, [skill for skill in active if skill not in later], messages[-1].text)
    if later:
        lines.append(FIRST_PART.format(part=_quoted(waiting[0][1])))
    # Left alone, the model copies the look of its last answer, with made-up figures.
    if _goes_on(messages, state, active):
        lines.append(FOLLOW_UP)
    return lines


def _goes_on(
    messages: Sequence[AnyMessage], state: Mapping[str, Any], active: Sequence[Skill]
) -> bool:
    """Whether the last turn used a tool, and this one stays with its skill."""
    called = set(tools_called_last_turn(messages))
    if called and messages[-2].type != "ai":
        return False  # that turn was dropped halfway, and the user may be calling it off
    # The selector's own choice: a pinned skill is there for "never mind" too.
    chosen = [name for turn in state.get("skill_turns", ())[-1:] for name in turn["skills"]]
    return any(called.intersection(skill.tool_names) for skill in active if skill.name in chosen)


def _needed(state: Mapping[str, Any], active: Sequence[Skill]) -> Parts:
    """The skills that the message plainly needs, each with its part."""
    skills = {skill.name: skill for skill in active if skill.tools}
    return [(skills[name], part) for name, part in state.get("skill_parts", ()) if name in skills]


def _may_require(skill: Skill, needed: Parts, done: Done) -> bool:
    # The embedded model's programs are not tool calls, so one cannot be required.
    tried = {RUN_CODE, *(call["name"] for call, _ in done)}
    # A skill that the selector did not expect may have done this part already.
    expected = {name for each, _ in needed for name in each.tool_names}
    worked = {call["name"] for call, result in done if result.status != "error"}
    return tried.isdisjoint(skill.tool_names) and worked <= expected


def _waiting(state: Mapping[str, Any], active: Sequence[Skill], done: Done) -> Parts:
    """The parts whose skills are still unused."""
    needed = _needed(state, active)
    # A failed call may be tried again, but not one that the user may have rejected.
    guarded = {t.name for s in active for t in s.tools if has_flag(t, "needs_approval")}
    used = {c["name"] for c, result in done if result.status != "error" or c["name"] in guarded}
    used.update(call["tool"] for _, result in done for call in program_calls(result))
    # A program can do the work of any tool.
    by_code = [part for skill, part in needed if RUN_CODE in used.intersection(skill.tool_names)]
    return [
        (s, part) for s, part in needed if used.isdisjoint(s.tool_names) and part not in by_code
    ]


def _times_made(done: Done, active: Sequence[Skill]) -> int:
    """How often the last call was made in vain. A die may well show the same face twice."""
    call, result = done[-1]
    tools = [tool for skill in active for tool in skill.tools if tool.name == call["name"]]
    results = [r.content for c, r in done if (c["name"], c["args"]) == (call["name"], call["args"])]
    if any(has_flag(tool, "needs_approval") for tool in tools):
        return len(results)
    if result.status == "error" or any(has_flag(tool, "read_only") for tool in tools):
        return results.count(result.content)
    return 1


def _calls_this_turn(messages: Sequence[AnyMessage]) -> Done:
    turn = last_turn(messages)
    results = {m.tool_call_id: m for m in turn if isinstance(m, ToolMessage)}
    calls = (call for message in turn for call in getattr(message, "tool_calls", ()))
    return [(call, results[call["id"]]) for call in calls if call["id"] in results]
