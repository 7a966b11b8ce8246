"""Which skill a turn needs next, as the calls' results come in. It asks a `StepSelector`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from langchain_core.messages import ToolCall

from skillgraph.retrieval.words import is_english
from skillgraph.skills.library import SkillLibrary
from skillgraph.skills.selectors import PastTurn, StepSelector
from skillgraph.skills.selectors.menus import is_users
from skillgraph.skills.selectors.step import LIKELY
from skillgraph.skills.skill import Skill
from skillgraph.skills.state import latest_message
from skillgraph.skills.steps import Done, Step, unlisted_search
from skillgraph.sources.declining import found_nothing
from skillgraph.sources.deeds import only_reads, orders_another_deed

_MAX_SKILLS_A_TURN = 4


class Planner:
    """For one model call. `enabled` has the skills that the user has not switched off."""

    def __init__(
        self,
        selector: StepSelector,
        library: SkillLibrary,
        enabled: Sequence[Skill],
        state: Mapping[str, Any],
        done: Done,
    ) -> None:
        self._selector, self._state, self._done = selector, state, done
        self._enabled = {skill.name: skill for skill in enabled}
        self._replaced = library.replaced_by(dict(state.get("skill_parts", ())))
        self._message = latest_message(state)
        self._used = [library.owner(call["name"]) or "" for call, _ in done]

    def next_step(self, planned: Step | None, made: Done) -> Step | None:
        """None if it is time to answer, or to go on with the same skill. `made` has every call."""
        done, used = self._done, self._used
        if not done or not used[-1] or len(set(used)) >= _MAX_SKILLS_A_TURN:
            return planned
        if (search := self._unlisted(made)) and (detour := self._detour(search)):
            return detour
        in_vain = [place for place, (_, result) in enumerate(done) if found_nothing(result.text)]
        if in_vain == [len(done) - 1] and (other := self._after_a_blank(planned)):
            return other
        blank = None  # a search before the last call, which may be waiting for that call's result
        if not in_vain:
            blank = self._unlisted(made[:-1])
        elif in_vain == [len(done) - 2]:
            blank = done[-2][0]
        if blank and self._was_a_detour(blank):
            waiting = self._enabled[used[-2]]
            others = tuple(name for name in waiting.tool_names if name != blank["name"])
            return Step(waiting, self._message, required=True, withheld=others)
        if planned:
            return planned._replace(required=planned.skill.name not in used)
        if done[-1][1].status == "error":
            return None
        results = [(name, result.text) for name, (_, result) in zip(used, done, strict=True)]
        history = [PastTurn(**turn) for turn in self._state.get("skill_turns", ())[:-1]]
        odds = self._selector.odds(self._message, [*self._enabled.values()], history, results)
        skill = self._first_unused(name for name in odds if odds[name] >= LIKELY)
        return Step(skill, self._message, required=True) if skill else None

    def earlier_step(self, step: Step, argument: str) -> Step | None:
        """The step that would find an argument which the model had to guess."""
        words = f"{step.words}\nFirst I need the {_spaced(argument)}. Look that up."
        odds = self._selector.weighed_odds(words, [*self._enabled.values()])
        rest = 1 - odds.pop(step.skill.name, 0)  # the words are this skill's, so it always leads
        finder = self._first_unused(name for name in odds if odds[name] >= LIKELY * rest)
        return _look_up(finder, f"Look up the {_spaced(argument)}", required=True)

    def second_choice(self) -> Step | None:
        tried = self._state.get("active_skills", ())
        ranking = self._state.get("skill_ranking", ())
        skill = self._first_unused(name for name in ranking if name not in tried)
        return Step(skill, self._message) if skill else None

    def is_beyond(self, step: Step) -> bool:
        """Asked to cancel, with only a tool that books, a small model books."""
        skill, words = step.skill, step.words
        is_suspect = bool(skill.tools) and orders_another_deed(words, skill.tools)
        return is_suspect and self._selector.cannot_serve(words, skill)

    def _after_a_blank(self, planned: Step | None) -> Step | None:
        """A call that found nothing may lack a value that another skill has, or be misplaced."""
        call = self._done[-1][0]
        if detour := self._detour(call):
            return detour
        other = None if planned else self.second_choice()
        if other and self._may_follow(call, other.skill.name):
            return _look_up(other.skill, other.words, required=False)
        return None

    def _detour(self, call: ToolCall) -> Step | None:
        if not (finder := self._first_unused([self._finder(call)])):
            return None
        name, value = next(iter(call["args"].items()))
        return _look_up(finder, f"Look up {value}, to find the {_spaced(name)}", required=True)

    def _unlisted(self, made: Done) -> ToolCall | None:
        # A foreign word is missing from a list because of its language, which no detour mends.
        return unlisted_search(made) if is_english(self._message) else None

    def _was_a_detour(self, blank: ToolCall) -> bool:
        first, last = self._used[-2:]
        if first not in self._enabled or last in (first, *dict(self._state.get("skill_parts", ()))):
            return False
        return last == self._finder(blank)

    def _finder(self, call: ToolCall) -> str:
        """The likeliest skill to find the true value of the call's first argument."""
        if not call["args"]:
            return ""
        name, value = next(iter(call["args"].items()))
        words = f"Look up the {_spaced(name)} of {value}."
        odds = self._selector.weighed_odds(words, [*self._enabled.values()])
        return next(name for name in odds if self._may_follow(call, name))

    def _may_follow(self, call: ToolCall, name: str) -> bool:
        """A name that a user's own skill does not know must not be sent on to a web search."""
        own = [s for s in self._enabled.values() if is_users(s)]
        is_private = any(call["name"] in skill.tool_names for skill in own)
        return not is_private or name not in self._enabled or self._enabled[name] in own

    def _first_unused(self, names: Iterable[str]) -> Skill | None:
        passed = {*self._used, *self._replaced}
        unused = (self._enabled[n] for n in names if n in self._enabled and n not in passed)
        return next((skill for skill in unused if skill.tools), None)


def _look_up(skill: Skill | None, words: str, required: bool) -> Step | None:
    """A step that nobody asked for must change nothing."""
    tools = skill.tools if skill else []
    changing = tuple(tool.name for tool in tools if not only_reads(tool.name, tool))
    return Step(skill, words, required, changing) if skill and len(changing) < len(tools) else None


def _spaced(name: str) -> str:
    return name.replace("_", " ")
