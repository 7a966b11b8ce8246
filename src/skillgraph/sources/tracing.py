"""Look for each of a reply's figures in what the model was given."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from langchain_core.messages import BaseMessage

from skillgraph.events import Origin, Source
from skillgraph.sources.figures import Amount, Figure, figures

MAX_FIGURES = 200
_MAX_OPERANDS = 8  # among many numbers, some pair gives any short figure by chance
# Code, a list's numbering and footnote marks state no facts.
_NOT_PROSE = re.compile(
    r"```.*?(?:```|\Z)|^[ \t>#*(（]*\d{1,2}(?:[.)]\**\s|[、）])|\[\d{1,2}\]",
    re.DOTALL | re.MULTILINE,
)


@dataclass(frozen=True)
class _Evidence:
    origin: Origin
    text: str
    call_id: str = ""

    @cached_property
    def figures(self) -> list[Figure]:
        return figures(self.text)

    @cached_property
    def values(self) -> list[float]:
        return [number.value for figure in self.figures for number in figure.readings]

    def states(self, said: Figure) -> bool:
        return any(_is_in(said, known) for known in self.figures)


def sources_of(reply: str, messages: Sequence[BaseMessage], *, mark: bool = True) -> list[Source]:
    """The source of each figure in `reply`, in order. `messages` came before it."""
    # The newest first, but a tool that repeats the user's words is not their source.
    order = {"user": 0, "tool": 1, "summary": 2, "instructions": 3}
    evidence = sorted(_evidence(messages[::-1]), key=lambda each: order[each.origin])
    said = list(dict.fromkeys(figures(_NOT_PROSE.sub(" ", reply))))[:MAX_FIGURES]
    stated = {figure: next((e for e in evidence if e.states(figure)), None) for figure in said}
    shown = [figure.readings[0].value for figure in said if stated[figure] and figure.readings]
    facts = [each for each in evidence if each.origin == "tool"]
    facts += [each for each in evidence if each.origin in ("user", "summary")]
    sources = []
    for figure in said:
        found = stated[figure] or next((e for e in facts if _follows(figure, e, shown)), None)
        if found:
            is_derived = not stated[figure]
            sources.append(
                Source(figure.text, figure.kind, found.origin, found.call_id, is_derived)
            )
        else:
            sources.append(Source(figure.text, figure.kind, "nowhere", marked=mark))
    return sources


def _evidence(messages: Sequence[BaseMessage]) -> Iterator[_Evidence]:
    """The model's own earlier words are no evidence."""
    for message in messages:
        if message.type == "system":
            yield _Evidence("instructions", message.text)
        elif message.type == "human":
            is_summary = message.additional_kwargs.get("lc_source") == "summarization"
            yield _Evidence("summary" if is_summary else "user", message.text)
        elif message.type == "tool":
            yield _Evidence("tool", message.text, getattr(message, "tool_call_id", ""))


def _is_in(said: Figure, known: Figure) -> bool:
    if said.key == known.key:
        return True
    if said.readings and known.readings:
        return any(a.value == b.value for a in said.readings for b in known.readings)
    if said.kind == "number":  # a date's day, the 4821 of KQ-4821, or a cell of "7,19,3"
        hours = [known.parts[0] - 12] if known.kind == "time" else []
        return len(said.parts) == 1 and said.parts[0] in (*known.parts, *hours)
    if said.kind == known.kind == "time":
        return (said.parts[0] % 12, said.parts[1]) == (known.parts[0] % 12, known.parts[1])
    if said.kind == known.kind == "date":
        return sorted(said.parts) == sorted(known.parts)
    if said.kind == "phone":  # with or without its country's code
        short, long = sorted((said.key.lstrip("0"), known.key.lstrip("0")), key=len)
        return len(short) >= 7 and long.endswith(short)
    return False


def _follows(said: Figure, evidence: _Evidence, shown: Sequence[float]) -> bool:
    """Whether it is a known number rounded or scaled, or one step of arithmetic from a few."""
    if said.kind == "phone":  # or a range, which has the same shape
        return all(part in evidence.values for part in said.parts)
    known = evidence.values
    operands = [*dict.fromkeys([*shown, *known])]
    operands = operands if len(operands) <= _MAX_OPERANDS else [*shown][:_MAX_OPERANDS]
    results = [sum(known), sum(shown), *_combined(operands)] if known else []
    lines = len(evidence.text.strip().splitlines())
    counts = (lines, lines - 1, evidence.text.count("{")) if evidence.origin == "tool" else ()
    return any(
        number.value in counts
        or any(_rounds_to(number, value * scale) for value in known for scale in _scales(number))
        or any(_rounds_to(number, value, exactly=number.digits < 3) for value in results)
        for number in said.readings
    )


def _combined(operands: Sequence[float]) -> Iterator[float]:
    for low, high in combinations(sorted(filter(None, operands)), 2):
        yield from (high + low, high - low, high * low, high / low, low / high)
        yield from (high * low / 100, 100 * low / high, 100 * (high - low) / low)


def _scales(number: Amount) -> Sequence[float]:
    """Millions, cents and percentages, for a number with enough digits to tell."""
    return [10.0**power for power in (0, -12, -9, -6, -3, -2, 2, 3)] if number.digits > 1 else [1]


def _rounds_to(said: Amount, value: float, exactly: bool = False) -> bool:
    error = abs(value - said.value)
    if exactly:
        return error <= 1e-9 * said.value
    # 2,400 may be to the nearest hundred.
    zeros = len(str(round(said.value / said.step))) - said.digits if said.digits > 1 else 0
    return error <= said.step * 10.0**zeros * 0.5001
