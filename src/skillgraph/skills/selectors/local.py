"""Chooses skills by comparing the message with their docs. It calls no chat model."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from skillgraph.retrieval.vectors import Encoder, default_encoder
from skillgraph.retrieval.words import clauses, ends
from skillgraph.skills.selectors.base import (
    RANKED,
    PastTurn,
    Selection,
    Selector,
    mentions,
    with_mentions,
)
from skillgraph.skills.selectors.choosing import Chooser
from skillgraph.skills.skill import Skill

_MAX_USE_CASES = 50


class LocalSelector(Selector):
    """Takes milliseconds and costs no tokens. Only docs that changed are embedded again."""

    def __init__(self, encoder: Encoder | None = None) -> None:
        self._encoder = encoder
        self._lock = threading.Lock()
        # Users of one agent may each have switched off different skills.
        self._chooser = lru_cache(maxsize=3)(self._index)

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
            chooser = self._chooser(docs)
        message = ends(message).encode(errors="replace").decode().replace("’", "'")
        selection = chooser.choose(message, last)

        # An encoder hears the topic, and misses a small sure sign such as a file's name.
        mentioned = mentions(message, skills)
        parts = dict(selection.parts)
        for name, words in mentioned.items():
            holding = (clause for clause in clauses(message) if words in clause)
            parts[name] = next(holding, parts.get(name, message))
        return replace(
            selection,
            reasons=with_mentions(selection.reasons, mentioned),
            ranking=list(dict.fromkeys([*mentioned, *selection.ranking]))[:RANKED],
            doubt=None if mentioned else selection.doubt,
            parts=dict(sorted(parts.items(), key=lambda pair: _end_of(pair[1], message))),
        )

    def _index(self, docs: tuple[tuple[str, ...], ...]) -> Chooser:
        return Chooser(docs, self._encoder or default_encoder())


def _end_of(part: str, message: str) -> int:
    return message.find(part) + len(part)
