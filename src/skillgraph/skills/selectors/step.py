"""The model chooses one skill a step, as it would choose a function to call."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

import skillgraph
from skillgraph.retrieval.words import clauses, ends, is_added, is_english
from skillgraph.skills.patterns import first_mention
from skillgraph.skills.selectors.base import PastTurn, Selection, Selector
from skillgraph.skills.selectors.local import LocalSelector
from skillgraph.skills.selectors.menus import (
    NO_SKILL,
    NO_SKILL_IS_FOR,
    clipped,
    fits,
    fitting_menu,
    function_name,
    in_groups,
    skill_menu,
    tool_menu,
)
from skillgraph.skills.skill import Skill

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import BaseMessage

    from skillgraph.models.odds import Called

Odds = dict[str, float]
"""The probability of each skill and of NO_SKILL, best first."""

# For `signals`, in their order. benchmarks/fit_step_selector.py fits them.
WEIGHTS = (1.2, 0.8)
# Set by hand in round numbers: a gap in the encoder's scores, and then probabilities.
_MAX_SCORE_GAP = 3.0  # or one shared word would outvote the model
_EVEN = 0.5
LIKELY = 0.6
_SETTLED = 0.85
_SURE = 0.9
_POSSIBLE = 0.05
_NEVER_NIL = 0.01  # the model is at times certain, and wrong
_FINALIST = 0.03

_FINALISTS = 3
_MESSAGE_END_CHARACTERS = 400
_RESULT_CHARACTERS = 240


class StepSelector(Selector):
    """Costs a short model call for each step. Its menus never change, so a server caches them."""

    def __init__(self, model: "BaseChatModel | None" = None, local: Selector | None = None) -> None:
        self.model: BaseChatModel = model or skillgraph.chat_model()
        self._local = local or LocalSelector()

    def select(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        skills = list(skills)
        odds = self.weighed_odds(message, skills, history)
        parts = self._parts(message, skills, history, odds)
        reasons = {name: f'the model\'s choice for "{part[:60]}"' for name, part in parts.items()}
        if len(parts) < 2 and odds[NO_SKILL] >= _EVEN:
            parts, reasons = {}, {}
        elif len(parts) < 2:
            odds = self._second_look(message, skills, history, odds)
            first, chance = _best_skill(odds)
            added = {n: p for n, p in parts.items() if n != first and is_added(p, message)}
            parts = {first: message} | added
            reasons = {first: f"the model's choice ({chance:.0%})"} | {n: reasons[n] for n in added}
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
    ) -> Odds:
        """The model's own, for the next step. `results` has what this turn's skills gave."""
        from skillgraph.models.odds import Called, odds

        dialogue = _dialogue(message, history)
        dialogue += [Called(function_name(n), text[:_RESULT_CHARACTERS]) for n, text in results]
        shares: Odds = {}
        rest = 1.0  # what one menu leaves goes to the next, and at last to no skill
        for group in in_groups(skills):
            if rest >= _POSSIBLE:
                found = odds(self.model, self._menu(group, message, history), dialogue)
                names = {function_name(skill.name): skill.name for skill in group}
                shares |= {names[name]: rest * found[name] for name in found if name in names}
                rest = max(1 - sum(shares.values()), 0)
        return _normalised(shares | {NO_SKILL: rest})

    def signals(
        self, message: str, skills: Sequence[Skill], history: Sequence[PastTurn] = ()
    ) -> dict[str, tuple[float, ...]]:
        """For each choice: the model's view and the encoder's, in log-odds."""
        odds = self.odds(message, skills, history)
        scores = self._local.select(message, skills, history).scores if is_english(message) else {}
        lowest, highest = min(scores.values(), default=0), max(scores.values(), default=0)

        def belief(name: str) -> float:
            return math.log(odds.get(name, 0) + _NEVER_NIL)

        return {
            s.name: (belief(s.name), -min(highest - scores.get(s.name, lowest), _MAX_SCORE_GAP))
            for s in skills
            if s.name in odds or s.name in scores  # or a hundred long shots would add up
        } | {NO_SKILL: (belief(NO_SKILL), 0.0)}

    def weighed_odds(
        self, message: str, skills: Sequence[Skill], history: Sequence[PastTurn] = ()
    ) -> Odds:
        """The model and the encoder err on different messages, so they choose together."""
        return _normalised(
            {
                name: math.exp(sum(w * signal for w, signal in zip(WEIGHTS, each, strict=True)))
                for name, each in self.signals(message, skills, history).items()
            }
        )

    def cannot_serve(self, words: str, skill: Skill) -> bool:
        """Whether the model finds none of the skill's tools fit for the request."""
        from skillgraph.models.odds import odds

        menu = clipped({tool.name: tool.description for tool in skill.tools})
        menu["cannot_do"] = "Use this when no other function does what the user asks."
        found = _normalised(odds(self.model, menu, _dialogue(words, ())))
        return found.get("cannot_do", 0) >= LIKELY

    def warm_up_prompts(self, skills: Iterable[Skill]) -> "list[list[BaseMessage]]":
        from skillgraph.models.odds import prompt

        menus = (self._menu(group, "Hello", ()) for group in in_groups(list(skills)))
        return [prompt(self.model, menu, ["Hello"]) for menu in menus]

    def _parts(
        self, message: str, skills: Sequence[Skill], history: Sequence[PastTurn], whole: Odds
    ) -> dict[str, str]:
        """The clauses that ask for a skill. A sentence that only sets the scene often seems to."""
        asking, found = {}, clauses(message)
        is_a_list = any(is_added(part, message) for part in found)
        for part in found:
            odds = self.weighed_odds(part, skills, history)
            name, chance = _best_skill(odds)
            enough = LIKELY if is_a_list or whole.get(name, 0) >= _POSSIBLE else _SURE
            if chance >= (_EVEN if is_added(part, message) else enough):
                asking[name] = part, odds
        if len(asking) < 2:
            return {name: part for name, (part, _) in asking.items()}
        return {
            _best_skill(self._second_look(part, skills, history, odds))[0]: part
            for part, odds in asking.values()
        }

    def _second_look(
        self, message: str, skills: Sequence[Skill], history: Sequence[PastTurn], first: Odds
    ) -> Odds:
        """Between close skills, ask about their tools, which say more than a description."""
        from skillgraph.models.odds import odds

        names = [n for n in first if n != NO_SKILL and first[n] >= _FINALIST][:_FINALISTS]
        if len(names) < 2 or first[names[0]] >= _SETTLED:
            return first
        menus = {skill.name: tool_menu(skill) for skill in skills if skill.name in names}
        owners = {tool: name for name in sorted(menus) for tool in menus[name]}
        menu = {tool: menus[name][tool] for tool, name in owners.items()}
        if not fits(menu):
            return first
        asked = _dialogue(message, [PastTurn(turn.message) for turn in history])
        found = odds(self.model, menu | {NO_SKILL: NO_SKILL_IS_FOR}, asked)
        second = {n: _NEVER_NIL + sum(found.get(t, 0) for t in menus.get(n, ())) for n in first}
        # Shown so few tools, the model finds one even for small talk, so "none" keeps its share.
        shares = _normalised(
            {name: first[name] * second[name] for name in first if name != NO_SKILL}
        )
        rest = {name: share * (1 - first[NO_SKILL]) for name, share in shares.items()}
        return _normalised(rest | {NO_SKILL: first[NO_SKILL]})

    def _menu(
        self, skills: Sequence[Skill], message: str, history: Sequence[PastTurn]
    ) -> dict[str, str]:
        """Every skill if they fit. Else the local selector's best."""
        if menu := fitting_menu(skills):
            return menu
        local = self._local.select(message, skills, history)
        kept = {*local.ranking, *(name for turn in history[-1:] for name in turn.skills)}
        return skill_menu([skill for skill in skills if skill.name in kept], 0)


def _best_skill(odds: Odds) -> tuple[str, float]:
    return next((pair for pair in odds.items() if pair[0] != NO_SKILL), (NO_SKILL, 0.0))


def _dialogue(message: str, history: Sequence[PastTurn]) -> "list[str | Called]":
    from skillgraph.models.odds import Called

    dialogue: list[str | Called] = []
    for turn in history[-2:]:
        dialogue += [turn.message, Called(function_name([*turn.skills, NO_SKILL][0]))]
    return [*dialogue, ends(message, _MESSAGE_END_CHARACTERS)]


def _normalised(weights: Mapping[str, float]) -> Odds:
    total = sum(weights.values()) or 1.0
    return {name: weights[name] / total for name in sorted(weights, key=lambda n: (-weights[n], n))}
