"""The local selector's rules. docs/evaluation.md says how the numbers were set."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from regex import Match

from skillgraph.retrieval.bm25 import BM25
from skillgraph.retrieval.matcher import Likeness, Matcher
from skillgraph.retrieval.vectors import Encoder, Floats, cached_vectors
from skillgraph.retrieval.words import clauses, is_english, is_latin, terms
from skillgraph.skills.selectors.base import Doubt, Selection
from skillgraph.skills.selectors.small_talk import SMALL_TALK

# benchmarks/fit_selector.py fits these two.
SCORE_WEIGHTS = (11.4, 4.2, 3.0, 1.4)
FIT_WEIGHTS = (0.56, 0.02, 0.14, 0.05)
# A fit says whether any skill is needed, on about the scale of a cosine.
_FOLLOW_UP_FIT = 0.25
_ENOUGH_FIT = 0.398
_SURE_FIT = 0.47
_LONG_MESSAGE_FIT = 0.08
# A score says which skill, in log-odds.
_CLAUSE_SHARE = 0.35
_CLOSE_SCORE = 4.0
_LONG_MESSAGE_SCORE = 2.0
_LAST_TURN_SCORE = 2.0
# Cosines.
_SAME_REQUEST = 0.75
_PLAINLY_ASKED = 0.5
_LIKE_CHAT = 0.5
_CHATTY_SKILL = 0.6
# BM25, where 1 is a word that only one skill has.
_ENOUGH_KEYWORDS = 0.6
_CLOSE_KEYWORDS = 0.6

_MAX_TEXT_CHARACTERS = 2_000
_MAX_CHOSEN = 4
_RANKED = 10
_FOLLOWS = "follows the last turn"
_CONTINUES = re.compile(
    r"^\W*(and|also|now|then|but|or|ok\w*|yes|no|sure|same|(what|how) about|what if)\b"
    r"|[.!] (and|(what|how) about)\b"
    r"|\b(again|instead|it|that|them|those|there|one)\W*$|呢\W*$|^(那|再|还有)",
    re.IGNORECASE,
)


class _Verdict(NamedTuple):
    reasons: dict[int, str]
    """By row, for the chosen skills."""
    scores: Floats
    doubt: Doubt = None
    parts: Mapping[int, str] = {}


class Catalogue:
    """One set of skills, indexed. A doc is a name, a description and the use cases."""

    def __init__(self, docs: Sequence[tuple[str, ...]], encoder: Encoder) -> None:
        entries = {
            name: [
                _tidy(f"{re.sub('[-_]', ' ', name)}: {description}"),
                *(_tidy(case[:_MAX_TEXT_CHARACTERS]) for case in use_cases),
            ]
            for name, description, *use_cases in docs
        }
        self.matcher = Matcher(entries, encoder)
        self._names = self.matcher.names
        self._rows = {name: row for row, name in enumerate(self._names)}
        self._keywords = BM25(["\n".join(entries[name]) for name in self._names])
        self._chat_terms = set(terms("\n".join(SMALL_TALK)))
        self._chat = cached_vectors(encoder, [text for text in SMALL_TALK if is_latin(text)])
        chat_centre = self._chat.mean(axis=0) / np.linalg.norm(self._chat.mean(axis=0))
        self._chatty = self.matcher.centres @ chat_centre > _CHATTY_SKILL

    def choose(
        self, message: str, last_skills: Sequence[str], mentions: Mapping[str, Match[str]]
    ) -> Selection:
        """`mentions` has the skills whose patterns match the message. They are always chosen."""
        last = [self._rows[name] for name in last_skills if name in self._rows]
        parts = clauses(message)
        if is_latin(message):
            verdict = self._by_meaning(message, parts, last, guess=not mentions)
        else:
            verdict = self._by_keywords(message, parts, last)
        rows = list(verdict.reasons)[:_MAX_CHOSEN]
        chosen = {self._names[row]: verdict.reasons[row] for row in rows}
        needed = {self._names[row]: verdict.parts[row] for row in rows if row in verdict.parts}
        for name, found in mentions.items():
            words = found[0].strip(" .,!?")
            chosen.setdefault(name, f'mentions "{words[:60]}"')
            needed[name] = next(
                (part for part in parts if words in part), needed.get(name, message)
            )
        in_turn = dict(sorted(needed.items(), key=lambda pair: _end_of(pair[1], message)))
        best = (self._names[row] for row in _best(verdict.scores, _RANKED))
        ranking = list(dict.fromkeys([*mentions, *best]))[:_RANKED]
        doubt = verdict.doubt
        if mentions and not (doubt == "language" and is_latin(message)):
            doubt = None
        scores = {name: round(float(verdict.scores[self._rows[name]]), 2) for name in ranking}
        return Selection(chosen, ranking, doubt, in_turn, scores)

    def _by_meaning(
        self, message: str, parts: Sequence[str], last: list[int], guess: bool
    ) -> _Verdict:
        """Without `guess`, weak matches and close rivals are left out."""
        whole = self.matcher.likeness(message)
        pieces = [self.matcher.likeness(part) for part in parts]
        best_piece = np.max([_score(piece) for piece in pieces or [whole]], axis=0)
        scores = _score(whole) + _CLAUSE_SHARE * (best_piece - _score(whole))
        odds = _with_nearest(scores, whole)
        scores[last] += _LAST_TURN_SCORE / 2
        requests = [p for p in pieces if self._fit(p) >= _ENOUGH_FIT and not self._is_chat(p)]
        if not requests and self._is_chat(whole):
            return _Verdict({}, scores)

        # A long message resembles no short use case closely, and more often holds two requests.
        length = len(message.split())
        long = min(max(length - 14, 0) / 20, 1)
        fit = self._fit(whole) + _LONG_MESSAGE_FIT * long
        fragment = bool(last) and not long and (length <= 3 or bool(_CONTINUES.search(message)))
        reasons: dict[int, str] = {}
        enough = _FOLLOW_UP_FIT if last and long else _ENOUGH_FIT
        if requests or fit >= (enough if guess else _SURE_FIT):
            margin = 0 if fragment or not guess else _CLOSE_SCORE + _LONG_MESSAGE_SCORE * long
            reasons = self._matches(whole, requests, odds, margin)
            for row in last:
                if odds[row] + _LAST_TURN_SCORE >= odds.max() - margin:
                    reasons.setdefault(row, _FOLLOWS)
        needed = self._needed(requests) or self._needed([whole])
        if fit >= _SURE_FIT:
            return _Verdict(reasons, scores, None, needed)
        if fragment or (guess and last and not reasons and fit >= _FOLLOW_UP_FIT):
            return _Verdict(dict.fromkeys(last, _FOLLOWS) | reasons, scores, None, needed)
        if not is_english(message):
            return _Verdict(reasons, scores, "language")
        return _Verdict(reasons, scores, "close" if fit >= _FOLLOW_UP_FIT else None, needed)

    def _matches(
        self, whole: Likeness, requests: Sequence[Likeness], odds: Floats, margin: float
    ) -> dict[int, str]:
        """The best skill, each clause's best, those with this very use case, and close rivals."""
        best, *rivals = _best(odds, 3)
        reasons = {best: self._why(best, whole)}
        for piece in requests:
            row = _best_for(piece)
            reasons[row] = self._why(row, piece)
        same = [row for row in _best(whole.nearest, 3) if whole.nearest[row] >= _SAME_REQUEST]
        close = [row for row in rivals if odds[row] > odds[best] - margin]
        for row in (*same, *close):
            reasons.setdefault(row, self._why(row, whole))
        return reasons

    def _needed(self, requests: Sequence[Likeness]) -> dict[int, str]:
        sure = [(_best_for(each), each) for each in requests if self._fit(each) >= _SURE_FIT]
        return {row: each.text for row, each in sure if each.nearest[row] >= _PLAINLY_ASKED}

    def _by_keywords(self, message: str, parts: Sequence[str], last: list[int]) -> _Verdict:
        """For a script that the encoder cannot read: use cases in the same language still match."""
        reasons: dict[int, str] = {}
        needed: dict[int, str] = {}
        for part in parts or [message]:
            scores = self._keywords.scores(part)
            enough = max(_ENOUGH_KEYWORDS, _CLOSE_KEYWORDS * float(scores.max()))
            for row in _best(scores, 1 if parts else 3):
                shared = self._keywords.shared(part, row)
                # One character alone is a part of too many words to be a sign of any.
                telling = {term for term in shared if len(term) > 1} - self._chat_terms
                if scores[row] >= enough and telling:
                    reasons.setdefault(row, f"shares the words {', '.join(shared[:5])}")
                    if parts:
                        needed[row] = part
        scores = self._keywords.scores(message)
        kept = dict.fromkeys(last, _FOLLOWS)
        if kept and _CONTINUES.search(message):
            return _Verdict(kept | reasons, scores, None, needed)
        if reasons or self._chat_terms.intersection(terms(message)):
            return _Verdict(reasons, scores, None, needed)
        return _Verdict(kept, scores, "language")

    def fit_signals(self, likeness: Likeness) -> tuple[float, ...]:
        scores = _score(likeness)
        row = scores.argmax()
        keywords = self._keywords.scores(likeness.text)[row] / likeness.term_count**0.5
        return likeness.nearest.max(), scores[row], likeness.explained[row], keywords

    def _fit(self, likeness: Likeness) -> float:
        return float(np.dot(FIT_WEIGHTS, self.fit_signals(likeness)))

    def _is_chat(self, likeness: Likeness) -> bool:
        """Nearer to small talk than to any skill, unless the best skill is itself for chatting."""
        if self._chatty[_score(likeness).argmax()]:
            return False
        margin = 0.1 if self._fit(likeness) < _ENOUGH_FIT else 0.25
        chat = (self._chat @ likeness.vector).max()
        return bool(chat > max(_LIKE_CHAT, likeness.nearest.max() + margin))

    def _why(self, row: int, likeness: Likeness) -> str:
        text = self.matcher.nearest_text(row, likeness)
        text = text if len(text) <= 80 else f"{text[:77]}..."
        return f'like "{text}" ({likeness.nearest[row]:.2f})'


def _tidy(text: str) -> str:
    """One ill-encoded doc must not break the choice among the rest."""
    return text.encode(errors="replace").decode()


def score_signals(likeness: Likeness) -> tuple[Floats, ...]:
    return likeness.contrast, likeness.topic, likeness.related_words, likeness.heading_words


def _score(likeness: Likeness) -> Floats:
    score: Floats = np.dot(SCORE_WEIGHTS, score_signals(likeness))
    return score


def _with_nearest(scores: Floats, likeness: Likeness) -> Floats:
    """A broad skill has a vague centre, so its one nearest use case counts in the choice."""
    return scores + 8.0 * likeness.nearest


def _best_for(likeness: Likeness) -> int:
    return _best(_with_nearest(_score(likeness), likeness), 1)[0]


def _end_of(part: str, message: str) -> int:
    return message.find(part) + len(part)


def _best(scores: Floats, count: int) -> list[int]:
    # Rounding keeps the last bits of a float, which differ between CPUs, out of the order.
    return [int(row) for row in np.argsort(-scores.round(3), kind="stable")[:count]]
