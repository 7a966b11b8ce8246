"""The model chooses one skill a step, as it would choose a function to call."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

import skillgraph
from skillgraph.retrieval.words import clauses, ends
from skillgraph.skills.library import BUILTIN
from skillgraph.skills.patterns import first_mention
from skillgraph.skills.selectors.base import PastTurn, Selection, Selector
from skillgraph.skills.selectors.local import LocalSelector
from skillgraph.skills.skill import Skill

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import BaseMessage

NO_SKILL = "final_answer"
_NO_SKILL_IS_FOR = (
    "Reply to the user without another tool: for small talk, general knowledge, what was said in "
    "this chat, a request that no tool can do, or when the results answer everything."
)
# Probabilities, set by hand in round numbers.
LIKELY = 0.6
_SURE = 0.9
_POSSIBLE = 0.05
_CLOSE_SHARE = 1 / 3
_LOCAL_WEIGHTS = (3.0, 1.5, 1.5)  # for the local selector's best three, when the model is unsure

_MENU_CHARACTERS = 12_000  # about 3,000 of the embedded model's 8,192 tokens
_DESCRIPTION_CHARACTERS = 1_024
_USE_CASES = 3
_MESSAGE_END_CHARACTERS = 400
_RESULT_CHARACTERS = 240


class StepSelector(Selector):
    """Costs a short model call for each step. The menu never changes, so a server can cache it."""

    def __init__(self, model: "BaseChatModel | None" = None, local: Selector | None = None) -> None:
        self.model: BaseChatModel = model or skillgraph.chat_model()
        self._local = local or LocalSelector()

    def select(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        skills = list(skills)
        local = self._local.select(message, skills, history)
        odds = _with_local(self.odds(message, skills, history), local.ranking)
        first = _first_step(odds, skills)
        parts, reasons = {}, {}
        if first != NO_SKILL:
            reasons[first] = f"the model's choice ({odds[first]:.0%})"
            for part in clauses(message):
                name, chance = _best(self.odds(part, skills, history))
                is_backed = name in local.parts or odds.get(name, 0) >= _POSSIBLE
                if name != NO_SKILL and chance >= (LIKELY if is_backed else _SURE):
                    parts[name] = part
                    reasons.setdefault(name, f'the model\'s choice for "{part[:60]}"')
            if parts.keys() <= {first} or first not in parts:
                parts = {first: message} | {n: part for n, part in parts.items() if n != first}
        for skill in skills:
            if found := first_mention(skill, ends(message)):
                reasons.setdefault(skill.name, f'mentions "{found[0].strip(" .,!?")[:60]}"')
                parts.setdefault(skill.name, message)
        scores = {name: round(odds[name], 3) for name in odds if name != NO_SKILL}
        ranking = [name for name in scores if scores[name] >= _POSSIBLE]
        return Selection(reasons, list(dict.fromkeys([*ranking, *reasons])), None, parts, scores)

    def odds(
        self,
        message: str,
        skills: Sequence[Skill],
        history: Sequence[PastTurn] = (),
        results: Sequence[tuple[str, str]] = (),
    ) -> dict[str, float]:
        """For the next step, best first. `results` has this turn's skills, with what each gave."""
        from skillgraph.models.odds import Called, odds

        if not skills:
            return {}
        dialogue: list[str | Called] = []
        for turn in history[-2:]:
            dialogue += [turn.message, Called(_function_name([*turn.skills, NO_SKILL][0]))]
        dialogue.append(ends(message, _MESSAGE_END_CHARACTERS))
        dialogue += [Called(_function_name(n), text[:_RESULT_CHARACTERS]) for n, text in results]
        found = odds(self.model, self._menu(skills, message, history), dialogue)
        names = {_function_name(skill.name): skill.name for skill in skills}
        return _normalised({names.get(name, NO_SKILL): found[name] for name in found})

    def cannot_serve(self, words: str, skill: Skill) -> bool:
        """Whether the model finds none of the skill's tools fit for the request."""
        from skillgraph.models.odds import odds

        menu = {tool.name: tool.description[:_DESCRIPTION_CHARACTERS] for tool in skill.tools}
        menu["cannot_do"] = "Use this when no other function does what the user asks."
        found = _normalised(odds(self.model, menu, [ends(words, _MESSAGE_END_CHARACTERS)]))
        return found.get("cannot_do", 0) >= LIKELY

    def warm_up_messages(self, skills: Iterable[Skill]) -> "Sequence[BaseMessage]":
        from skillgraph.models.odds import prompt

        return prompt(self.model, self._menu(list(skills), "Hello", ()), ["Hello"])

    def _menu(
        self, skills: Sequence[Skill], message: str, history: Sequence[PastTurn]
    ) -> dict[str, str]:
        """Every skill if they fit, with use cases if those fit. Else the local selector's best."""
        for use_cases in (_USE_CASES, 0):
            menu = _menu(skills, use_cases)
            if sum(len(name) + len(text) + 30 for name, text in menu.items()) <= _MENU_CHARACTERS:
                return menu
        local = self._local.select(message, skills, history)
        best = {*local.ranking, *(name for turn in history[-1:] for name in turn.skills)}
        return _menu([skill for skill in skills if skill.name in best], 0)


def _menu(skills: Sequence[Skill], use_cases: int) -> dict[str, str]:
    menu = {}
    # The built-in skills come first, so that a new skill leaves their part of the prompt cached.
    for skill in sorted(skills, key=_is_users):
        text = skill.description[:_DESCRIPTION_CHARACTERS]
        if examples := "; ".join(case[:100] for case in skill.use_cases[:use_cases]):
            text += f" For example: {examples}"
        menu[_function_name(skill.name)] = text
    return menu | {NO_SKILL: _NO_SKILL_IS_FOR}


def _is_users(skill: Skill) -> bool:
    return not (skill.path and BUILTIN in skill.path.parents)


def _first_step(odds: Mapping[str, float], skills: Sequence[Skill]) -> str:
    """A skill that someone took the trouble to add wins a close race with a built-in one."""
    best, chance = _best(odds)
    added = {skill.name for skill in skills if _is_users(skill)}
    close = [name for name in odds if name in added and odds[name] >= chance * _CLOSE_SHARE]
    return close[0] if close and best != NO_SKILL else best


def _function_name(skill: str) -> str:
    return re.sub(r"\W", "_", skill)


def _best(odds: Mapping[str, float]) -> tuple[str, float]:
    return next(iter(odds.items()), (NO_SKILL, 1.0))


def _normalised(weights: Mapping[str, float]) -> dict[str, float]:
    total = sum(weights.values()) or 1.0
    return {name: weights[name] / total for name in sorted(weights, key=lambda n: (-weights[n], n))}


def _with_local(odds: dict[str, float], ranking: Sequence[str]) -> dict[str, float]:
    if _best(odds)[1] >= LIKELY:
        return odds
    weights = dict(zip(ranking, _LOCAL_WEIGHTS, strict=False))
    return _normalised({name: odds[name] * weights.get(name, 1.0) for name in odds})
