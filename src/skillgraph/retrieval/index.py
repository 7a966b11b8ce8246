"""An index of named entries, each of one text or several."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from skillgraph.retrieval.bm25 import BM25
from skillgraph.retrieval.vectors import Encoder, Floats, cached_vectors, default_encoder
from skillgraph.retrieval.words import is_latin

MAX_QUERY_CHARACTERS = 4_000
_NEAREST_WEIGHT = 0.25
_KEYWORD_WEIGHT = 0.025


@dataclass(frozen=True)
class Hit:
    name: str
    score: float
    """Meaning and keywords together: what the hits are ordered by."""
    similarity: float
    """The cosine between the query and `text`."""
    text: str
    """The entry's text that is nearest to the query."""


class Index:
    """Ranks entries by meaning and by keywords. Build a new one when the entries change."""

    def __init__(
        self, entries: Mapping[str, str | Sequence[str]], encoder: Encoder | None = None
    ) -> None:
        self.names = sorted(entries)
        self._encoder = encoder or default_encoder()
        groups = [_texts(entries[name]) for name in self.names]
        self._keywords = BM25(["\n".join(group) for group in groups])
        if not groups:
            return
        self._texts = [text for group in groups for text in group]
        self._bounds = np.cumsum([0, *map(len, groups)])
        self._vectors = cached_vectors(self._encoder, self._texts)
        sums = np.add.reduceat(self._vectors, self._bounds[:-1])
        self._centres = sums / np.linalg.norm(sums, axis=1, keepdims=True).clip(1e-9)

    def search(self, query: str, k: int = 5) -> list[Hit]:
        """The best `k` entries, best first; ties go by name."""
        if not self.names:
            return []
        query = query[:MAX_QUERY_CHARACTERS]
        vector = self._encoder.vectors([query])[0]
        cosines: Floats = self._vectors @ vector
        nearest = np.maximum.reduceat(cosines, self._bounds[:-1])
        scores = (1 - _NEAREST_WEIGHT) * (self._centres @ vector) + _NEAREST_WEIGHT * nearest
        scores += _KEYWORD_WEIGHT * (1 if is_latin(query) else 8) * self._keywords.scores(query)
        hits = []
        # Rounding keeps the last bits of a float, which differ between CPUs, out of the order.
        for row in np.argsort(-scores.round(4), kind="stable")[: max(k, 0)]:
            start, end = self._bounds[row : row + 2]
            text = self._texts[start + cosines[start:end].argmax()]
            hits.append(Hit(self.names[row], float(scores[row]), float(nearest[row]), text))
        return hits


def _texts(entry: str | Sequence[str]) -> list[str]:
    return [entry] if isinstance(entry, str) else list(entry) or [""]
