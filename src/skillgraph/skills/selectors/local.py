"""Chooses skills by comparing the message with their docs. It calls no chat model."""

from collections.abc import Iterable, Sequence

from skillgraph.retrieval import Encoder, Index
from skillgraph.skills.selectors.base import PastTurn, Selection, Selector
from skillgraph.skills.skill import Skill


class LocalSelector(Selector):
    def __init__(self, encoder: Encoder | None = None) -> None:
        self._encoder = encoder
        self._indexed: tuple[dict[str, list[str]], Index] | None = None

    def select(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        entries = {skill.name: [skill.description, *skill.use_cases] for skill in skills}
        if self._indexed is None or self._indexed[0] != entries:
            self._indexed = entries, Index(entries, self._encoder)
        hits = self._indexed[1].search(message, k=10)
        reasons = {
            hit.name: f'like "{hit.text}" ({hit.similarity:.2f})'
            for hit in hits[:2]
            if hit.score >= max(0.33, hits[0].score - 0.08)
        }
        if not reasons and history:
            kept = [name for name in history[-1].skills if name in entries]
            reasons = dict.fromkeys(kept, "follows the last turn")
        return Selection(reasons, [hit.name for hit in hits])
