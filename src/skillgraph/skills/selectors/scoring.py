"""How well each skill matches a message, and whether any does.

One vector for a whole message blurs its details. So beside the ranker's comparison, each word of
the message is compared with the words of each skill.
"""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from skillgraph.retrieval.bm25 import BM25
from skillgraph.retrieval.ranker import Ranker, Similarities
from skillgraph.retrieval.vectors import Encoder, Floats, cached_vectors, unit
from skillgraph.retrieval.words import terms, words

# benchmarks/fit_selector.py fits these two, by logistic regression.
SCORE_WEIGHTS = (11.4, 4.2, 3.0, 1.4)
RELEVANCE_WEIGHTS = (0.56, 0.02, 0.14, 0.05)

_MAX_WORDS = 40
_MAX_RECENT_WORDS = 10_000
_UNRELATED_WORDS = 0.4  # the cosine below which two words have nothing in common


@dataclass(frozen=True)
class Match:
    """A message, or one clause of it, against every skill."""

    comparison: Similarities
    score_features: tuple[Floats, ...]
    relevance_features: tuple[float, ...]

    @property
    def scores(self) -> Floats:
        """Which skill is meant: one score a skill, in log-odds."""
        return _weighted(self.score_features)

    @property
    def relevance(self) -> float:
        """Whether any skill is needed, on about the scale of a cosine."""
        return float(np.dot(RELEVANCE_WEIGHTS, self.relevance_features))


class Scorer:
    """Each entry is a skill's description, followed by its use cases."""

    def __init__(self, entries: Sequence[Sequence[str]], encoder: Encoder) -> None:
        self.ranker = Ranker(entries, encoder)
        self._encoder = encoder
        self._descriptions = self.ranker.main_vectors()
        self._description_keywords = BM25([entry[0] for entry in entries])

        # What all skills share tells none of them apart, so it is taken out. A few skills say
        # little about what is shared, so their mean counts for less.
        centroids = self.ranker.centroids()
        self._distinctive = unit(centroids - centroids.sum(axis=0) / (len(centroids) + 10))

        bags = [sorted(set(words(" ".join(texts)))) or [""] for texts in self.ranker.embedded]
        vocabulary = sorted({word for bag in bags for word in bag})
        row_of = {word: row for row, word in enumerate(vocabulary)}
        self._bag_rows = np.array([row_of[word] for bag in bags for word in bag])
        self._bag_starts = np.cumsum([0, *map(len, bags[:-1])])
        self._vocabulary = cached_vectors(encoder, vocabulary)
        self._skill_words = dict(zip(vocabulary, self._vocabulary, strict=True))
        self._recent_words: dict[str, Floats] = {}

    def match(self, text: str) -> Match:
        comparison = self.ranker.compare(text)
        topic, rare_words, known_share = self._compare_words(text)
        length = max(len(set(terms(text))), 1) ** 0.5
        features = (
            self._distinctive @ comparison.vector,
            topic,
            rare_words,
            self._description_keywords.scores(text) / length,
        )
        scores = _weighted(features)
        best = scores.argmax()
        keywords = comparison.keywords[best] / length
        relevance = (comparison.nearest.max(), scores[best], known_share[best], keywords)
        return Match(comparison, features, relevance)

    def _compare_words(self, text: str) -> tuple[Floats, Floats, Floats]:
        """Three figures for each skill, in which a near-synonym counts as part of a word.

        They are: how near its description is to the nearest word of the text; how many rare words
        it shares with the text; and what share of the text's words it has.
        """
        count = len(self._descriptions)
        said = list(dict.fromkeys(words(text)))[:_MAX_WORDS]
        if not said:
            nothing = np.zeros(count, np.float32)
            return nothing, nothing, nothing
        vectors = self._word_vectors(said)
        topics = vectors @ self._descriptions.T
        topics -= topics.mean(axis=1, keepdims=True)
        pairs = (vectors @ self._vocabulary.T)[:, self._bag_rows]
        closest = np.maximum.reduceat(pairs, self._bag_starts, axis=1)
        related = ((closest - _UNRELATED_WORDS) / (1 - _UNRELATED_WORDS)).clip(0, 1)
        rarity = np.log1p(count / (related.sum(axis=1) + 0.5)) / np.log1p(count / 1.5)
        return topics.max(axis=0), rarity @ related / len(said) ** 0.5, related.mean(axis=0)

    def _word_vectors(self, said: Sequence[str]) -> Floats:
        """The words of users' messages are cached in memory only, and never reach the disk."""
        if len(self._recent_words) > _MAX_RECENT_WORDS:
            self._recent_words = {}
        known = ChainMap(self._recent_words, self._skill_words)
        if missing := [word for word in said if word not in known]:
            known.update(zip(missing, self._encoder.vectors(missing), strict=True))
        return np.stack([known[word] for word in said])


def _weighted(features: tuple[Floats, ...]) -> Floats:
    scores: Floats = np.dot(SCORE_WEIGHTS, features)
    return scores
