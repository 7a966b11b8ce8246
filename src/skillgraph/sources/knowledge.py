"""Figures that a reply may give with no source, as far as their wording shows it."""

import re

from skillgraph.sources import arithmetic
from skillgraph.sources.mentions import Mention, dates, is_example, mentions
from skillgraph.sources.numbers import Quantity
from skillgraph.sources.units import unit_at

_WELL_KNOWN = re.compile(
    r"\b(?:(?:in|since|until|from|by|en|desde) 1\d{3}|(?:call|dial|al) (?:911|999|112)"
    r"|HTTP [1-5]\d\d)\b(?![.,]\d)|\(1\d{3} ?[-–] ?[12]\d{3}\)|(?<!\d)1\d{3} ?年|拨打 ?1[12]\d",
    re.IGNORECASE,
)
_AS_A_RULE = re.compile(
    r"\b(typically|generally|usually|normally|in general|as a rule|(normal|typical) range"
    r"|suelen?|normalmente|generalmente|por lo general)\b|通常|一般|正常范围",
    re.IGNORECASE,
)
# "We usually open at 8" is about one business, which only a tool knows.
_PARTICULAR = re.compile(r"\b(we|our|your|nuestr[oa]s?|su|tu)\b|我们|[你您]|[$€£¥]", re.IGNORECASE)
_ONE = re.compile(r"\b(?:an?|one|per|un[ao]?)\b|[一每]", re.IGNORECASE)


def needs_no_source(said: Mention, reply: str) -> bool:
    """An example, history, an emergency number, a general rule, or the size of a unit."""
    sentence = _sentence_around(said.start, reply)
    is_rule = _AS_A_RULE.search(sentence) and not _PARTICULAR.search(sentence)
    return (
        is_example(said, reply)
        or any(found.start() <= said.start < found.end() for found in _WELL_KNOWN.finditer(reply))
        or (said.kind == "number" and bool(is_rule))
        or (said.kind == "date" and _is_history(said, sentence))
        or _defines_a_unit(said, sentence)
    )


def _sentence_around(position: int, reply: str) -> str:
    ends = [found.end() for found in re.finditer(r"[.!?]\s|[。！？\n]", reply)]
    start = max((end for end in ends if end <= position), default=0)
    return reply[start : min((end for end in ends if end > position), default=None)]


def _is_history(said: Mention, sentence: str) -> bool:
    year = dates(said.text)[0][0]
    return year is not None and year < 2000 and not _PARTICULAR.search(sentence)


def _defines_a_unit(said: Mention, sentence: str) -> bool:
    """As in "1 mile is 1.61 km", or "60 minutes in an hour"."""
    measures = [q for mention in mentions(sentence) for q in mention.quantities]
    measures += [Quantity(1, unit=unit_at(sentence, a.end())[0]) for a in _ONE.finditer(sentence)]
    return any(
        arithmetic.restates(other, one, roughly=False)
        for a in said.quantities
        for b in measures
        if a.unit and b.unit and a.unit != b.unit
        for one, other in ((a, b), (b, a))
        if one.value == 1
    )
