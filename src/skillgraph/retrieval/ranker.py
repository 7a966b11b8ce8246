"""Hybrid search, by embeddings and BM25. Skills, tools and passages are all ranked with it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from skillgraph.retrieval.bm25 import BM25
from skillgraph.retrieval.vectors import Encoder, Floats, cached_vectors, default_encoder, unit
from skillgraph.retrieval.words import is_latin, terms

MAX_QUERY_CHARACTERS = 4_000


@dataclass(frozen=True)
class Similarities:
    """A query compared with every entry of a ranker."""

    query: str
    vector: Floats
    cosines: Floats
    """For each text of each entry, its cosine with the query."""
    nearest: Floats
    """For each entry, the cosine of its nearest text."""
    keywords: Floats
    """For each entry, its BM25 score."""

    def scores(self, keyword_weight: float = 0.025) -> Floats:
        """Meaning and keywords together, on about the scale of a cosine."""
        # An English encoder makes little of other scripts, so there keywords count for more.
        weight = keyword_weight if is_latin(self.query) else 8 * keyword_weight
        return self.nearest + weight * self.keywords


class Ranker:
    """Compares queries with entries. An entry is a main text, followed by any examples.

    `terms` splits a text into keywords. `embed` gives the entries' vectors, which by default come
    from the cache on disk.
    """

    def __init__(
        self,
        entries: Sequence[Sequence[str]],
        encoder: Encoder,
        *,
        terms: Callable[[str], list[str]] = terms,
        embed: Callable[[list[str]], Floats] | None = None,
    ) -> None:
        self._encoder = encoder
        self.keywords = BM25(["\n".join(entry) for entry in entries], terms)
        # To an English encoder all Chinese looks alike, so such examples are left to keywords.
        self.embedded = [[main, *filter(is_latin, examples)] for main, *examples in entries]
        texts = [text for entry in self.embedded for text in entry]
        self._starts = np.cumsum([0, *map(len, self.embedded[:-1])])
        self._vectors = embed(texts) if embed else cached_vectors(encoder, texts)

    def compare(self, query: str) -> Similarities:
        query = query[:MAX_QUERY_CHARACTERS]
        vector = self._encoder.vectors([query])[0]
        cosines = self._vectors @ vector
        nearest = np.maximum.reduceat(cosines, self._starts)
        return Similarities(query, vector, cosines, nearest, self.keywords.scores(query))

    def nearest_text(self, row: int, comparison: Similarities) -> str:
        texts, start = self.embedded[row], self._starts[row]
        return texts[int(comparison.cosines[start : start + len(texts)].argmax())]

    def main_vectors(self) -> Floats:
        """For each entry, the vector of its main text."""
        vectors: Floats = self._vectors[self._starts]
        return vectors

    def centroids(self) -> Floats:
        """For each entry, the direction of the mean of its vectors."""
        return unit(np.add.reduceat(self._vectors, self._starts))


def best_rows(scores: Floats, count: int | None = None, decimals: int = 4) -> list[int]:
    """The rows of the highest scores, best first. Of equal ones, the earlier comes first."""
    # Rounding keeps the last bits of a float, which differ between CPUs, out of the order.
    return [int(row) for row in np.argsort(-scores.round(decimals), kind="stable")[:count]]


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
    """A ranker whose entries have names. Build a new one when the entries change."""

    def __init__(
        self, entries: Mapping[str, str | Sequence[str]], encoder: Encoder | None = None
    ) -> None:
        self.names = sorted(entries)
        texts = [_texts(entries[name]) for name in self.names]
        self._ranker = Ranker(texts, encoder or default_encoder()) if texts else None

    def search(self, query: str, k: int = 5) -> list[Hit]:
        """The best `k` entries, best first; ties go by name."""
        if self._ranker is None:
            return []
        found = self._ranker.compare(query)
        scores = found.scores()
        return [
            Hit(
                self.names[row],
                float(scores[row]),
                float(found.nearest[row]),
                self._ranker.nearest_text(row, found),
            )
            for row in best_rows(scores, max(k, 0))
        ]


def _texts(entry: str | Sequence[str]) -> list[str]:
    return [entry] if isinstance(entry, str) else list(entry) or [""]
