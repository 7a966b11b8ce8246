"""Say where each number and identifier in a reply came from."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import combinations

from langchain_core.messages import BaseMessage

from skillgraph.events import Source
from skillgraph.sources import arithmetic
from skillgraph.sources.evidence import Evidence, evidence_in
from skillgraph.sources.knowledge import needs_no_source
from skillgraph.sources.mentions import Mention, dates, mentions, minutes_of_day
from skillgraph.sources.numbers import Quantity
from skillgraph.sources.units import SECONDS_A_DAY

MAX_MENTIONS = 200
# Code, a list's numbering and footnote marks state no facts.
_NOT_PROSE = re.compile(
    r"```.*?(?:```|\Z)|^[ \t>#*(（]*\d{1,2}(?:[.)]\**\s|[、）])|\[\d{1,2}\]|(?<=\s)\(?\d\)(?=\s)"
    r"|\b(?:step|option|part|paso|opción) \d\b|第 ?\d ?[步个点]|\b24/7\b",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_ROUGHLY = re.compile(
    r"(about|around|roughly|approx\w*\.?|nearly|almost|over|under|than|close to|unos|unas|casi"
    r"|aproximadamente|(cerca|alrededor|más|menos) de|约为?|大概|近|超过|[~≈])\W{0,4}$",
    re.IGNORECASE,
)
_NEXT_DAY = re.compile(r"tomorrow|yesterday|mañana|ayer|明天|昨天", re.IGNORECASE)


def trace(reply: str, messages: Sequence[BaseMessage]) -> list[Source]:
    """The source of each figure in `reply`, in order. `messages` came before it."""
    evidence = list(evidence_in(messages))
    prose = _NOT_PROSE.sub(lambda found: " " * len(found[0]), reply)
    said = [mention for mention in mentions(prose) if mention.kind != "name"][:MAX_MENTIONS]
    # Newest first, but a tool that repeats the user's words is not their source.
    ranked = sorted(evidence, key=lambda each: (each.origin == "user", each.origin == "tool"))[::-1]
    found = {m: next((each for each in ranked if each.states(m)), None) for m in said}
    stated = {mention for mention, each in found.items() if each}
    for mention in said:
        if mention not in stated:
            found[mention] = _derived(mention, prose, found, evidence)
    sources: dict[str, Source] = {}
    for mention, each in found.items():
        if each:
            source = Source(
                mention.text, mention.kind, each.origin, each.call_id, mention not in stated
            )
            sources.setdefault(mention.text, source)
        elif not needs_no_source(mention, prose):
            sources.setdefault(mention.text, Source(mention.text, mention.kind, "nowhere"))
    return list(sources.values())


def _derived(
    said: Mention, reply: str, found: dict[Mention, Evidence | None], evidence: Sequence[Evidence]
) -> Evidence | None:
    """The newest of the texts that it follows from."""
    facts = [each for each in reversed(evidence) if each.origin != "instructions"]
    if said.kind in ("date", "time"):
        return next((each for each in facts if _is_shifted(said, each, facts, reply)), None)
    if said.kind == "phone" or (said.kind == "number" and not said.quantities) or " " in said.text:
        # A range or a list, which only looks like one thing.
        parts = [mentions(digits)[0] for digits in re.findall(r"\d+", said.text)]
        holders = [next((each for each in facts if each.states(part)), None) for part in parts]
        if all(holders):
            return holders[0]
    roughly = bool(_ROUGHLY.search(reply[max(0, said.start - 25) : said.start]))
    is_ordinal = re.match(r"st|nd|rd|th| ?[日号]", reply[said.start + len(said.text) :])
    for each in facts:
        if said.text.isdecimal() and int(said.text) * 60 in _times(each):  # "from 9 to 18"
            return each
        days = (day for written in each.written("date") for _, _, day in dates(written))
        if is_ordinal and said.text in map(str, days):
            return each
        if any(
            arithmetic.restates(a, b, roughly) for a in said.quantities for b in each.quantities
        ):
            return each
    for quantity in said.quantities:
        if source := _lies_between(quantity, facts):
            return source
    shown = {m.quantities[0]: each for m, each in found.items() if each and m.quantities}
    for quantity in said.quantities:
        if any(arithmetic.restates(quantity, other, roughly) for other in shown):
            return next(iter(shown.values()))
        if source := _worked_out(quantity, reply, shown, facts, roughly):
            return source
    return None


def _worked_out(
    said: Quantity,
    reply: str,
    shown: dict[Quantity, Evidence],
    facts: list[Evidence],
    roughly: bool,
) -> Evidence | None:
    results = [each for each in facts if each.origin == "tool"][:5]
    for each in results:
        listed = arithmetic.counts(each.text) | arithmetic.counts(reply) - {0, 1}
        if said.unit is None and said.step == 1 and said.size in listed:
            return each
        totals = arithmetic.column_totals(each.text)
        if any(arithmetic.rounds_to(said, total / said.scale) for total in totals):
            return each
    # The figures that the reply shows are the likeliest operands, then the newest texts'.
    operands = list(shown)[-12:]
    if len(operands) > 1 and arithmetic.follows_from(said, operands, roughly):
        return shown[operands[-1]]
    for each in facts:
        wider = list(dict.fromkeys([*operands, *each.operands]))
        if len(operands) < len(wider) <= arithmetic.most_operands(said):
            operands = wider
            if arithmetic.follows_from(said, operands, roughly):
                return each
    return None


def _is_shifted(said: Mention, start: Evidence, facts: list[Evidence], reply: str) -> bool:
    """Whether it is a known date or time, moved by a known length of time."""
    lengths = {
        round(quantity.unit.to_base(quantity.size))
        for each in facts
        for quantity in each.quantities
        if quantity.unit and quantity.unit.dimension == "time"
    }
    if said.kind == "date" and _NEXT_DAY.search(reply):
        lengths.add(SECONDS_A_DAY)
    known = {second for text in start.written(said.kind) for second in _seconds(said.kind, text)}
    return any(abs(a - b) in lengths for a in _seconds(said.kind, said.text) for b in known)


def _lies_between(said: Quantity, facts: list[Evidence]) -> Evidence | None:
    """Whether it is the length of time from one of the newest dates, or times, to another."""
    if not said.unit or said.unit.dimension != "time":
        return None
    for kind in ("date", "time"):
        points = [
            (second, each)
            for each in facts
            for text in each.written(kind)
            for second in _seconds(kind, text)
        ]
        for (a, each), (b, _) in combinations(points[:6], 2):
            if abs(abs(a - b) - said.unit.to_base(said.size)) < 1:
                return each
    return None


def _times(evidence: Evidence) -> set[int]:
    return {minutes for text in evidence.written("time") for minutes in minutes_of_day(text)}


def _seconds(kind: str, written: str) -> Iterator[int]:
    if kind == "time":
        yield from (minutes * 60 for minutes in minutes_of_day(written))
        return
    for year, month, day in dates(written):
        with suppress(ValueError):  # no such day
            yield date(year or 0, month, day or 0).toordinal() * SECONDS_A_DAY
