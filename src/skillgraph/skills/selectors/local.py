"""Chooses skills by comparing the message with their docs. It calls no chat model."""

import threading
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from skillgraph.retrieval.words import ends
from skillgraph.skills.patterns import first_mention
from skillgraph.skills.selectors.base import PastTurn, Selection, Selector
from skillgraph.skills.skill import Skill

if TYPE_CHECKING:
    from regex import Match

    from skillgraph.retrieval import Encoder
    from skillgraph.skills.selectors.catalogue import Catalogue

_MAX_USE_CASES = 50


def _mentioned(message: str, skills: Iterable[Skill]) -> "dict[str, Match[str]]":
    """An encoder hears the topic, and misses a small sure sign such as a file's name."""
    return {skill.name: found for skill in skills if (found := first_mention(skill, message))}


class LocalSelector(Selector):
    """Takes milliseconds and costs no tokens. Only docs that changed are embedded again."""

    def __init__(self, encoder: "Encoder | None" = None) -> None:
        self._encoder = encoder
        self._lock = threading.Lock()
        # Users of one agent may each have switched off different skills.
        self._catalogue = lru_cache(maxsize=3)(self._index)

    def select(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        skills = list(skills)
        docs = tuple((s.name, s.description, *s.use_cases[:_MAX_USE_CASES]) for s in skills)
        if not docs:
            return Selection()
        # "Thanks!" between a question and its follow-up does not end the topic.
        last = next((turn.skills for turn in reversed(history[-2:]) if turn.skills), ())
        with self._lock:
            catalogue = self._catalogue(docs)
        message = ends(message).encode(errors="replace").decode().replace("’", "'")
        return catalogue.choose(message, last, _mentioned(message, skills))

    def _index(self, docs: tuple[tuple[str, ...], ...]) -> "Catalogue":
        # Imported here, so that listing skills does not load NumPy.
        from skillgraph.retrieval.vectors import default_encoder
        from skillgraph.skills.selectors.catalogue import Catalogue

        return Catalogue(docs, self._encoder or default_encoder())
