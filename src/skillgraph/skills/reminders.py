"""A last line for the kinds of request in which a small model skips a call, or repeats one."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from langchain_core.messages import AnyMessage, ToolCall, ToolMessage

from skillgraph.models.family import is_smollm
from skillgraph.retrieval.words import clauses, ends
from skillgraph.skills.errors import describe
from skillgraph.skills.skill import Skill
from skillgraph.skills.state import latest_message, tools_called_last_turn
from skillgraph.toolbox.code.call_log import program_calls
from skillgraph.toolbox.code.fences import RUN_CODE
from skillgraph.toolbox.flags import has_flag
from skillgraph.toolbox.hooks import Request, last_turn

logger = logging.getLogger(__name__)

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


def reminded(request: Request, active: Sequence[Skill], insist: bool = False) -> Request:
    """The reminder goes last, where the model heeds it most.

    With `insist`, `tool_choice` holds the model to the next part, and stops it at its first repeat.
    """
    messages = request.messages
    state: Mapping[str, Any] = request.state
    if not messages:
        return request
    if messages[-1].type == "human":
        return _ending(request, *_before_calls(request, active))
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
        return _ending(
            request, *_hints(request, [skill], part), NEXT_PART.format(part=_quoted(part))
        )
    if (times := _times_made(done, active)) > 1:
        if times > 2:
            request = request.override(tools=[])  # some servers ignore tool_choice
        elif insist:
            request = request.override(tool_choice="none")
        return _ending(request, REPEATED)
    message = latest_message({"messages": messages})
    # Left alone, the model reports only the last result.
    if len(active) > 1 and (len(done) > 1 or clauses(message)):
        return _ending(request, ANSWER.format(message=_quoted(message)))
    return request


def _ending(request: Request, *lines: str) -> Request:
    if not lines:
        return request
    *earlier, last = request.messages
    text = "\n\n" + "\n".join(lines)
    if isinstance(last.content, str):
        content: str | list[Any] = last.content + text
    else:
        content = [*last.content, {"type": "text", "text": text}]
    return request.override(messages=[*earlier, last.model_copy(update={"content": content})])


def _quoted(text: str) -> str:
    return ends(text, _QUOTED_END_CHARACTERS)


def _before_calls(request: Request, active: Sequence[Skill]) -> list[str]:
    messages, state = request.messages, request.state
    waiting = _waiting(state, active, ())
    later = [skill for skill, part in waiting if part != waiting[0][1]]
    lines = _hints(request, [skill for skill in active if skill not in later], messages[-1].text)
    if later:
        lines.append(FIRST_PART.format(part=_quoted(waiting[0][1])))
    # Left alone, the model copies the look of its last answer, with made-up figures.
    if _goes_on(messages, state, active):
        lines.append(FOLLOW_UP)
    return lines


def _hints(request: Request, skills: Sequence[Skill], message: str) -> list[str]:
    hints = []
    for skill in skills:
        if RUN_CODE in skill.tool_names and not is_smollm(request.model):
            continue  # asked to reply with a program, any other model would not run it
        try:
            hints.append(skill.hint(message))
        except Exception as error:
            logger.warning("The %s skill's hint failed. %s", skill.name, describe(error))
    return [f"({hint})" for hint in hints if hint]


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
