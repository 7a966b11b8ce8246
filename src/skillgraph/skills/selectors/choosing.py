"""From the scores of a message to the skills that it gets: one, several or none.

docs/evaluation.md says how the thresholds were set.
"""

import re
from collections.abc import Sequence
from functools import partial

import numpy as np

from skillgraph.retrieval.ranker import best_rows
from skillgraph.retrieval.vectors import Encoder, Floats, cached_vectors, unit
from skillgraph.retrieval.words import clauses, is_latin, terms
from skillgraph.skills.selectors.base import RANKED, Doubt, Selection
from skillgraph.skills.selectors.scoring import Match, Scorer
from skillgraph.skills.selectors.small_talk import SMALL_TALK

# Thresholds of relevance, which says whether any skill is needed.
_WEAK = 0.25
_ENOUGH = 0.398
_SURE = 0.47
# Margins between scores, which say which skill is needed.
_CLOSE_RIVAL = 4.0
_LAST_TURN_BONUS = 2.0
# Thresholds of the cosine between two texts.
_SAME_REQUEST = 0.75
_SIMILAR = 0.5
# Thresholds of BM25, where 1 is a word that only one skill has.
_ENOUGH_KEYWORDS = 0.6
_CLOSE_KEYWORDS = 0.6

_FOLLOW_UP_WORDS = 6
_MAX_TEXT_CHARACTERS = 2_000
_MAX_CHOSEN = 4
_FOLLOWS = "follows the last turn"

_best = partial(best_rows, decimals=3)


class Chooser:
    """One set of skills, indexed. A doc is a name, a description and the use cases."""

    def __init__(self, docs: Sequence[tuple[str, ...]], encoder: Encoder) -> None:
        entries = {
            name: [
                _tidy(f"{re.sub('[-_]', ' ', name)}: {description}"),
                *(_tidy(case[:_MAX_TEXT_CHARACTERS]) for case in use_cases),
            ]
            for name, description, *use_cases in docs
        }
        self.names = sorted(entries)
        self.scorer = Scorer([entries[name] for name in self.names], encoder)
        self._ranker = self.scorer.ranker
        self._rows = {name: row for row, name in enumerate(self.names)}
        self._chat_terms = set(terms("\n".join(SMALL_TALK)))
        self._chat = cached_vectors(encoder, [text for text in SMALL_TALK if is_latin(text)])
        typical_chat = unit(self._chat.mean(axis=0))
        self._is_for_chatting = self._ranker.centroids() @ typical_chat > 0.6

    def choose(self, message: str, last_skills: Sequence[str]) -> Selection:
        last = [self._rows[name] for name in last_skills if name in self._rows]
        if is_latin(message):
            return self._by_meaning(message, last)
        return self._by_keywords(message, last)

    def _by_meaning(self, message: str, last: list[int]) -> Selection:
        whole = self.scorer.match(message)
        parts = [self.scorer.match(clause) for clause in clauses(message)]
        # A skill that only one clause asks for is drowned out in the whole message.
        best_part = np.max([part.scores for part in parts or [whole]], axis=0)
        scores = whole.scores + 0.35 * (best_part - whole.scores)
        odds = _with_nearest(scores, whole)
        scores[last] += _LAST_TURN_BONUS / 2
        requests = [p for p in parts if p.relevance >= _ENOUGH and not self._is_small_talk(p)]
        if not requests and self._is_small_talk(whole):
            return self._selection(scores, {}, {})

        # A long message resembles no short use case closely, and more often holds two requests.
        word_count = len(message.split())
        length = min(max(word_count - 14, 0) / 20, 1)
        relevance = whole.relevance + 0.08 * length
        follow_up = bool(last) and word_count <= _FOLLOW_UP_WORDS

        reasons: dict[int, str] = {}
        if requests or relevance >= _ENOUGH:
            margin = 0 if follow_up else _CLOSE_RIVAL + 2 * length
            reasons = self._candidates(whole, requests, odds, margin)
            for row in last:
                if odds[row] + _LAST_TURN_BONUS >= odds.max() - margin:
                    reasons.setdefault(row, _FOLLOWS)
        asked = _plainly_asked(requests) or _plainly_asked([whole])
        if relevance >= _SURE:
            return self._selection(scores, reasons, asked)
        if follow_up or (last and not reasons and relevance >= _WEAK):
            return self._selection(scores, dict.fromkeys(last, _FOLLOWS) | reasons, asked)
        return self._selection(scores, reasons, asked, "close" if relevance >= _WEAK else None)

    def _candidates(
        self, whole: Match, requests: Sequence[Match], odds: Floats, margin: float
    ) -> dict[int, str]:
        """The best skill, each clause's best, those with this very use case, and close rivals."""
        best, *rivals = _best(odds, 3)
        reasons = {best: self._reason(best, whole)}
        for request in requests:
            row = _best_for(request)
            reasons[row] = self._reason(row, request)
        nearest = whole.comparison.nearest
        same = [row for row in _best(nearest, 3) if nearest[row] >= _SAME_REQUEST]
        close = [row for row in rivals if odds[row] > odds[best] - margin]
        for row in (*same, *close):
            reasons.setdefault(row, self._reason(row, whole))
        return reasons

    def _by_keywords(self, message: str, last: list[int]) -> Selection:
        """For a script that the encoder cannot read: use cases in the same language still match."""
        keywords, parts = self._ranker.keywords, clauses(message)
        reasons: dict[int, str] = {}
        asked: dict[int, str] = {}
        for part in parts or [message]:
            scores = keywords.scores(part)
            enough = max(_ENOUGH_KEYWORDS, _CLOSE_KEYWORDS * float(scores.max()))
            for row in _best(scores, 1 if parts else 3):
                shared = keywords.shared(part, row)
                # One character alone is a part of too many words to be a sign of any.
                telling = {term for term in shared if len(term) > 1} - self._chat_terms
                if scores[row] >= enough and telling:
                    reasons.setdefault(row, f"shares the words {', '.join(shared[:5])}")
                    if parts:
                        asked[row] = part
        scores = keywords.scores(message)
        if reasons or self._chat_terms.intersection(terms(message)):
            return self._selection(scores, reasons, asked)
        return self._selection(scores, dict.fromkeys(last, _FOLLOWS), {}, "language")

    def _is_small_talk(self, match: Match) -> bool:
        """Nearer to small talk than to any skill, unless the best skill is itself for chatting."""
        if self._is_for_chatting[match.scores.argmax()]:
            return False
        nearest_chat = (self._chat @ match.comparison.vector).max()
        return bool(nearest_chat > max(_SIMILAR, match.comparison.nearest.max() + 0.15))

    def _reason(self, row: int, match: Match) -> str:
        text = self._ranker.nearest_text(row, match.comparison)
        text = text if len(text) <= 80 else f"{text[:77]}..."
        return f'like "{text}" ({match.comparison.nearest[row]:.2f})'

    def _selection(
        self, scores: Floats, reasons: dict[int, str], asked: dict[int, str], doubt: Doubt = None
    ) -> Selection:
        """The same choice, with the skills' names in place of their rows."""
        chosen = list(reasons)[:_MAX_CHOSEN]
        ranked = {self.names[row]: round(float(scores[row]), 2) for row in _best(scores, RANKED)}
        return Selection(
            reasons={self.names[row]: reasons[row] for row in chosen},
            ranking=list(ranked),
            doubt=doubt,
            parts={self.names[row]: asked[row] for row in chosen if row in asked},
            scores=ranked,
        )


def _tidy(text: str) -> str:
    """One ill-encoded doc must not break the choice among the rest."""
    return text.encode(errors="replace").decode()


def _with_nearest(scores: Floats, match: Match) -> Floats:
    """A broad skill has a vague centroid, so its one nearest use case counts in the choice."""
    return scores + 8.0 * match.comparison.nearest


def _best_for(match: Match) -> int:
    return _best(_with_nearest(match.scores, match), 1)[0]


def _plainly_asked(matches: Sequence[Match]) -> dict[int, str]:
    """The skills that these texts surely ask for, each with its text."""
    sure = [(_best_for(match), match.comparison) for match in matches if match.relevance >= _SURE]
    return {row: found.query for row, found in sure if found.nearest[row] >= _SIMILAR}
