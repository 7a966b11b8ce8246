"""Match a request against entries that each have a heading and examples, from several angles.

One vector for a whole request blurs its parts, so its clauses and its words are compared too.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from skillgraph.retrieval.bm25 import BM25
from skillgraph.retrieval.vectors import Encoder, Floats, WordVectors, cached_vectors
from skillgraph.retrieval.words import is_latin, terms, words

_MAX_QUERY_WORDS = 40
_UNRELATED_WORDS = 0.4  # the cosine below which two words have nothing in common


@dataclass(frozen=True)
class Likeness:
    """How well each entry fits one text. The first five arrays have one value an entry."""

    nearest: Floats
    """The cosine with the entry's nearest text."""
    contrast: Floats
    """The cosine with the mean of its texts, once what all entries share is taken out."""
    topic: Floats
    """The word that is nearest to the entry's heading, against that word's average."""
    related_words: Floats
    """Rare words that the entry has too, or has near-synonyms of."""
    explained: Floats
    """The share of the text's words that the entry has, or has near-synonyms of."""
    heading_words: Floats
    """BM25 over the headings."""
    text: str
    term_count: int
    vector: Floats
    cosines: Floats
    """One value a text, for `Matcher.nearest_text`."""


class Matcher:
    def __init__(self, entries: Mapping[str, Sequence[str]], encoder: Encoder) -> None:
        self.names = sorted(entries)
        self._encoder = encoder
        self._word_vectors = WordVectors(encoder)
        whole = [entries[name] for name in self.names]
        self._heading_words = BM25([texts[0] for texts in whole])

        # To an English encoder all Chinese looks alike, so such examples are left to keywords.
        groups = [[texts[0], *filter(is_latin, texts[1:])] for texts in whole]
        self._texts = [text for group in groups for text in group]
        self._text_bounds = _bounds(groups)
        self._vectors = cached_vectors(encoder, self._texts)
        self._headings = self._vectors[self._text_bounds[:-1]]
        self.centres = _unit(np.add.reduceat(self._vectors, self._text_bounds[:-1]))
        self._contrasts = _without_common_part(self.centres)

        bags = [sorted(set(words(" ".join(group)))) or [""] for group in groups]
        vocabulary = sorted({word for bag in bags for word in bag})
        row_of = {word: row for row, word in enumerate(vocabulary)}
        self._word_rows = np.array([row_of[word] for bag in bags for word in bag])
        self._word_bounds = _bounds(bags)
        self._words = self._word_vectors.learn(vocabulary)

    def likeness(self, text: str) -> Likeness:
        vector = self._encoder.vectors([text])[0]
        cosines = self._vectors @ vector
        topic, related_words, explained = self._by_word(
            list(dict.fromkeys(words(text)))[:_MAX_QUERY_WORDS]
        )
        term_count = max(len(set(terms(text))), 1)
        return Likeness(
            nearest=np.maximum.reduceat(cosines, self._text_bounds[:-1]),
            contrast=self._contrasts @ vector,
            topic=topic,
            related_words=related_words,
            explained=explained,
            heading_words=self._heading_words.scores(text) / term_count**0.5,
            text=text,
            term_count=term_count,
            vector=vector,
            cosines=cosines,
        )

    def nearest_text(self, entry: int, likeness: Likeness) -> str:
        start, end = self._text_bounds[entry : entry + 2]
        return self._texts[int(start + likeness.cosines[start:end].argmax())]

    def _by_word(self, query: Sequence[str]) -> tuple[Floats, Floats, Floats]:
        count = len(self.names)
        if not query:
            nothing = np.zeros(count, np.float32)
            return nothing, nothing, nothing
        vectors = self._word_vectors.get(query)
        topics = vectors @ self._headings.T
        topics -= topics.mean(axis=1, keepdims=True)
        pairs = (vectors @ self._words.T)[:, self._word_rows]
        best = np.maximum.reduceat(pairs, self._word_bounds[:-1], axis=1)
        related = ((best - _UNRELATED_WORDS) / (1 - _UNRELATED_WORDS)).clip(0, 1)
        rarity = np.log1p(count / (related.sum(axis=1) + 0.5)) / np.log1p(count / 1.5)
        return topics.max(axis=0), rarity @ related / len(query) ** 0.5, related.mean(axis=0)


def _bounds(groups: Sequence[Sequence[str]]) -> NDArray[np.intp]:
    return np.cumsum([0, *map(len, groups)])


def _unit(rows: Floats) -> Floats:
    unit: Floats = rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-9)
    return unit


def _without_common_part(rows: Floats) -> Floats:
    # A few entries say little about what is common, so their mean counts for less.
    return _unit(rows - rows.sum(axis=0) / (len(rows) + 10))
