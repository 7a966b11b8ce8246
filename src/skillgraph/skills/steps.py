"""Where a turn stands: the calls that were made, and the parts of the request that still wait."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from langchain_core.messages import AnyMessage, ToolCall, ToolMessage

from skillgraph.retrieval.words import terms
from skillgraph.skills.skill import Skill
from skillgraph.sources import held_back
from skillgraph.sources.declining import found_nothing
from skillgraph.sources.deeds import only_reads
from skillgraph.toolbox.code.call_log import program_calls
from skillgraph.toolbox.code.fences import RUN_CODE
from skillgraph.toolbox.flags import has_flag
from skillgraph.toolbox.hooks import last_turn

Done = Sequence[tuple[ToolCall, ToolMessage]]
_FOR_ALL = "_all"  # ends the id of a call that is repeated without its filter


class Step(NamedTuple):
    """The skill to use next, and the words that ask for it."""

    skill: Skill
    words: str
    required: bool = False
    """Whether the model has to make a call."""
    withheld: tuple[str, ...] = ()
    """The skill's tools that this step is not offered."""


def calls_this_turn(messages: Sequence[AnyMessage]) -> Done:
    turn = last_turn(messages)
    results = {m.tool_call_id: m for m in turn if isinstance(m, ToolMessage)}
    calls = (call for message in turn for call in getattr(message, "tool_calls", ()))
    return [(call, results[call["id"]]) for call in calls if call["id"] in results]


def waiting_parts(state: Mapping[str, Any], active: Sequence[Skill], done: Done) -> list[Step]:
    """The parts of the request whose skills are still unused, in order."""
    skills = {skill.name: skill for skill in active if skill.tools}
    parts = [(skills[name], part) for name, part in state.get("skill_parts", ()) if name in skills]
    # The selector may be wrong, so each part gets one call's worth of urging, and one is spare.
    if sum(not held_back(result) for _, result in done) > len(parts):
        return []
    # A failed call may be tried again, but not one that the user may have rejected.
    guarded = {t.name for s in active for t in s.tools if has_flag(t, "needs_approval")}
    used = {c["name"] for c, result in done if result.status != "error" or c["name"] in guarded}
    used.update(call["tool"] for _, result in done for call in program_calls(result))
    # A program can do the work of any tool.
    by_code = [part for skill, part in parts if RUN_CODE in used.intersection(skill.tool_names)]
    tried = {call["name"] for call, _ in done}
    # A skill that the selector did not expect may have done a part already.
    expected = {name for skill, _ in parts for name in skill.tool_names}
    as_planned = all(c["name"] in expected for c, result in done if result.status != "error")
    return [
        Step(skill, part, bool(done) and as_planned and tried.isdisjoint(skill.tool_names))
        for skill, part in parts
        if used.isdisjoint(skill.tool_names) and part not in by_code
    ]


def planned_step(state: Mapping[str, Any], active: Sequence[Skill], done: Done) -> Step | None:
    step = next(iter(waiting_parts(state, active, done)), None)
    # After an error the model chooses whether to try again. Urged on, it would create a lost file.
    return None if step and done and done[-1][0]["name"] in step.skill.tool_names else step


def times_made_in_vain(done: Done, active: Sequence[Skill]) -> int:
    """How often the last call was made for nothing. A die may well show the same face twice."""
    call, result = done[-1]
    tools = [tool for skill in active for tool in skill.tools if tool.name == call["name"]]
    results = [r.content for c, r in done if (c["name"], c["args"]) == (call["name"], call["args"])]
    if any(has_flag(tool, "needs_approval") for tool in tools):
        return len(results)
    if result.status == "error" or any(has_flag(tool, "read_only") for tool in tools):
        return results.count(result.content)
    return 1 if results.count(result.content) < 3 else len(results)


def call_without_filter(done: Done, active: Sequence[Skill]) -> ToolCall | None:
    """After a search found nothing: the same call for everything, if its filters are optional."""
    if not done or done[-1][1].status == "error" or not found_nothing(done[-1][1].text):
        return None
    name, given = done[-1][0]["name"], done[-1][0]["args"]
    tool = next((tool for skill in active for tool in skill.tools if tool.name == name), None)
    if tool is None or not only_reads(name, tool) or not any(given.values()):
        return None
    is_filter = all(each.get("default", ...) in ("", None) for each in tool.args.values())
    was_made = any(call["name"] == name and not call["args"] for call, _ in done)
    again = ToolCall(name=name, args={}, id=f"{done[-1][0]['id']}{_FOR_ALL}", type="tool_call")
    return again if is_filter and not was_made else None


def is_for_all(call: ToolCall) -> bool:
    return str(call["id"]).endswith(_FOR_ALL)


def without_blank_searches(messages: Sequence[AnyMessage]) -> list[AnyMessage]:
    """Shown "no match" and then the whole list, a small model believes the first."""
    ids = [[call["id"] for call in getattr(message, "tool_calls", ())] for message in messages]
    blank = {each[0] for each in ids if len(each) == 1 and [f"{each[0]}{_FOR_ALL}"] in ids}
    return [
        message
        for message, its_calls in zip(messages, ids, strict=True)
        if blank.isdisjoint([*its_calls, getattr(message, "tool_call_id", "")])
    ]


def unlisted_search(done: Done) -> ToolCall | None:
    """The blank search, if the whole list that came last has nothing like its words either."""
    if len(done) < 2 or not is_for_all(done[-1][0]):
        return None
    search, listed = done[-2][0], set(terms(done[-1][1].text))
    sought = terms(" ".join(map(str, search["args"].values())))
    return None if any(get_close_matches(word, listed, 1, 0.8) for word in sought) else search
