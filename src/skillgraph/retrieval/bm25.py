"""Keyword scores: Okapi BM25 over an inverted index."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from skillgraph.retrieval.vectors import Floats
from skillgraph.retrieval.words import terms

_SATURATION = 1.2
_LENGTH_PENALTY = 0.75


class BM25:
    def __init__(self, documents: Sequence[str], terms: Callable[[str], list[str]] = terms) -> None:
        self._terms = terms
        counts = [Counter(terms(document)) for document in documents]
        lengths = [count.total() for count in counts]
        average = max(sum(lengths), 1) / max(len(lengths), 1)
        self._size = len(documents)
        self._postings: dict[str, dict[int, float]] = defaultdict(dict)
        for row, (count, length) in enumerate(zip(counts, lengths, strict=True)):
            damping = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * length / average)
            for term, times in count.items():
                self._postings[term][row] = times * (_SATURATION + 1) / (times + damping)

    def scores(self, query: str) -> Floats:
        """One score a document, in units of a word that only one document has."""
        scores = np.zeros(self._size, dtype=np.float32)
        for term in sorted(self._postings.keys() & self._terms(query)):
            rows = self._postings[term]
            rarity = self._idf(len(rows)) / self._idf(1)
            scores[list(rows)] += rarity * np.fromiter(rows.values(), np.float32)
        return scores

    def shared(self, query: str, row: int) -> list[str]:
        """The query's terms that one document has too."""
        return [t for t in dict.fromkeys(self._terms(query)) if row in self._postings.get(t, ())]

    def _idf(self, having: int) -> float:
        return math.log(1 + (self._size - having + 0.5) / (having + 0.5))
