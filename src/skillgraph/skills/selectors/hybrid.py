"""The local selector, with a second opinion from the model when the choice is close."""

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from skillgraph.skills.selectors.base import PastTurn, Selection, Selector
from skillgraph.skills.selectors.local import LocalSelector
from skillgraph.skills.selectors.model import ModelSelector
from skillgraph.skills.skill import Skill

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

# Up to this many, the model sees every skill: a menu that never changes stays cached.
_WHOLE_MENU = 20
_LONGEST_MENU = 80


class HybridSelector(Selector):
    """`ask_when` names the local selector's doubts that are worth a model call."""

    def __init__(
        self,
        model: "BaseChatModel | None" = None,
        local: Selector | None = None,
        ask_when: Collection[str] = ("close", "language"),
    ) -> None:
        self._ask_when = ask_when
        self._local = local or LocalSelector()
        self._model = ModelSelector(model)

    def select(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        skills = list(skills)
        first = self._local.select(message, skills, history)
        if first.doubt not in self._ask_when:
            return first
        return _merged(first, self._model.select(message, _shortlist(first, skills), history))

    async def aselect(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        skills = list(skills)
        first = await self._local.aselect(message, skills, history)
        if first.doubt not in self._ask_when:
            return first
        second = await self._model.aselect(message, _shortlist(first, skills), history)
        return _merged(first, second)


def _shortlist(first: Selection, skills: Sequence[Skill]) -> list[Skill]:
    # In a language that the local selector cannot read, its ranking means nothing.
    if len(skills) <= (_LONGEST_MENU if first.doubt == "language" else _WHOLE_MENU):
        return list(skills)
    return [skill for skill in skills if skill.name in first.ranking]


def _merged(first: Selection, second: Selection) -> Selection:
    certain = {name: first.reasons[name] for name in first.parts if name in first.reasons}
    ranking = list(dict.fromkeys([*second.skills, *first.ranking]))
    return Selection({**second.reasons, **certain}, ranking, first.doubt, first.parts, first.scores)
