"""A last line for the kinds of request in which a small model skips a call, or repeats one."""

import logging
from collections.abc import Mapping, Sequence

from langchain_core.messages import AnyMessage, ToolCall, ToolMessage

from skillgraph.retrieval.words import clauses
from skillgraph.skills.errors import describe
from skillgraph.skills.selectors.catalogue import FOLLOWS, LIKE
from skillgraph.skills.selectors.local import MENTIONS
from skillgraph.skills.skill import Skill
from skillgraph.skills.state import latest_message, tools_called_last_turn
from skillgraph.toolbox.hooks import last_turn

logger = logging.getLogger(__name__)

FOLLOW_UP = "(Use a tool for this. Do not guess.)"
NEXT_PART = "(If a part of the request is not done yet, call its tool now. Then answer every part.)"
UNUSED = "(The request is not done yet. If it needs {}, call that tool now.)"
REPORT = "(Unless another call is needed, give the user the results for {}.)"
REPEATED = "(You have made this call before. Do not repeat it. Answer with what you have.)"


def reminded(
    messages: list[AnyMessage], reasons: Mapping[str, str], active: Sequence[Skill] = ()
) -> list[AnyMessage]:
    """`messages` for one request. The reminder goes last, where the model heeds it most."""
    if not messages or not isinstance((last := messages[-1]).content, str):
        return messages
    reminder = None
    if last.type == "tool":
        reminder = _after_result(messages, reasons, active)
    elif last.type == "human":
        lines = [f"({hint})" for skill in active if (hint := _hint(skill, last.content))]
        # Left alone, the model copies the look of its last answer, with made-up figures.
        reminder = "\n".join([*lines, FOLLOW_UP] if _goes_on(messages, reasons, active) else lines)
    if not reminder:
        return messages
    return [*messages[:-1], last.model_copy(update={"content": f"{last.content}\n\n{reminder}"})]


def is_stuck(messages: Sequence[AnyMessage], active: Sequence[Skill]) -> bool:
    """Whether the model has repeated a call even after the reminder."""
    return _times_made(_calls_this_turn(messages), active) > 2


def _times_made(done: Sequence[tuple[ToolCall, ToolMessage]], active: Sequence[Skill]) -> int:
    """How often the last call was made in vain. A die may well show the same face twice."""
    if not done:
        return 0
    call, result = done[-1]
    if result.status != "error" and call["name"] not in _tools_marked("read_only", active):
        return 1
    outcomes = [(call["name"], call["args"], result.content) for call, result in done]
    return outcomes.count(outcomes[-1])


def _tools_marked(mark: str, skills: Sequence[Skill]) -> set[str]:
    return {t.name for skill in skills for t in skill.tools if (t.metadata or {}).get(mark)}


def _hint(skill: Skill, message: str) -> str:
    try:
        return skill.hint(message)
    except Exception as error:
        logger.warning("The %s skill's hint failed. %s", skill.name, describe(error))
        return ""


def _goes_on(
    messages: Sequence[AnyMessage], reasons: Mapping[str, str], active: Sequence[Skill]
) -> bool:
    """Whether the last turn used a tool, and this one stays with its skill."""
    called = set(tools_called_last_turn(messages))
    # A pinned skill is there for "never mind" too, so its presence says nothing.
    chosen = [s for s in active if reasons.get(s.name, "").startswith((LIKE, MENTIONS))]
    same_tools = any(called.intersection(skill.tool_names) for skill in chosen)
    return same_tools or bool(called and FOLLOWS in reasons.values())


def _after_result(
    messages: Sequence[AnyMessage], reasons: Mapping[str, str], active: Sequence[Skill]
) -> str | None:
    done = _calls_this_turn(messages)
    if _times_made(done, active) > 1:
        return REPEATED
    if len(reasons) < 2:
        return None
    # A failed call may be tried again, but not one that the user may have rejected.
    guarded = _tools_marked("needs_approval", active)
    used = {c["name"] for c, result in done if result.status != "error" or c["name"] in guarded}
    mentioned = [skill for skill in active if reasons.get(skill.name, "").startswith(MENTIONS)]
    for skill in mentioned:
        if skill.tools and used.isdisjoint(skill.tool_names):
            return UNUSED.format(" or ".join(skill.tool_names))
    message = latest_message({"messages": messages})
    # As for the selector: a request stands before or after whatever was pasted with it.
    parts = clauses(message if len(message) <= 1000 else f"{message[:500]}. {message[-500:]}")
    del parts[2:-2]
    if len(used) < 2:
        return NEXT_PART if parts or mentioned else None
    # Left alone, the model reports only the last result.
    return REPORT.format(", and then ".join(f'"{part[:200]}"' for part in parts)) if parts else None


def _calls_this_turn(messages: Sequence[AnyMessage]) -> list[tuple[ToolCall, ToolMessage]]:
    turn = last_turn(messages)
    results = {m.tool_call_id: m for m in turn if isinstance(m, ToolMessage)}
    calls = (call for message in turn for call in getattr(message, "tool_calls", ()))
    return [(call, results[call["id"]]) for call in calls if call["id"] in results]
