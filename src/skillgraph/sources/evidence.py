"""What the model was given, and whether one such text states a figure or an identifier."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from langchain_core.messages import BaseMessage

from skillgraph.events import Origin
from skillgraph.sources import arithmetic
from skillgraph.sources.mentions import Date, Mention, dates, mentions, minutes_of_day
from skillgraph.sources.numbers import Quantity, spelt_out

# The mark is in the text, which is all that a turn keeps of a result when its process is killed.
HELD_BACK = "Held back:"


def held_back(message: BaseMessage) -> bool:
    """Whether this answers a call that did not run, for a placeholder or an invented identifier."""
    return getattr(message, "status", "") == "error" and message.text.startswith(HELD_BACK)


def evidence_in(messages: Sequence[BaseMessage]) -> Iterator["Evidence"]:
    for message in messages:
        if message.type == "system":
            yield Evidence("instructions", message.text)
        elif message.type == "human":
            is_summary = message.additional_kwargs.get("lc_source") == "summarization"
            yield Evidence("summary" if is_summary else "user", message.text)
        elif message.type == "tool" and not held_back(message):
            yield Evidence("tool", message.text, getattr(message, "tool_call_id", ""))


@dataclass(frozen=True)
class Evidence:
    """A text that the model was given. Its own earlier words are not evidence."""

    origin: Origin
    text: str
    call_id: str = ""

    @cached_property
    def mentions(self) -> tuple[Mention, ...]:
        return mentions(self.text)

    @cached_property
    def operands(self) -> list[Quantity]:
        written = (mention.quantities[0] for mention in self.mentions if mention.quantities)
        return [*written, *spelt_out(self.text)]

    @cached_property
    def quantities(self) -> set[Quantity]:
        readings = (quantity for mention in self.mentions for quantity in mention.quantities)
        return {*self.operands, *readings}

    @cached_property
    def pieces(self) -> set[str]:
        """What may be quoted alone: the 4821 of KQ-4821, a date's year, a cell of "7,19,3"."""
        return {
            digits.lstrip("0")
            for mention in self.mentions
            for digits in re.findall(r"\d+", mention.text)
            if (len(digits) > 2 and mention.kind != "number")
            or mention.kind in ("code", "name", "phone")
            or (mention.kind == "number" and re.search(r"\d[ ,]\d", mention.text))
        }

    def written(self, kind: str) -> Iterator[str]:
        return (mention.text for mention in self.mentions if mention.kind == kind)

    def states(self, said: Mention) -> bool:
        """Whether it has the same thing, however that is written."""
        if said.kind == "date":
            known = [each for written in self.written("date") for each in dates(written)]
            return any(_same_day(a, b) for a in dates(said.text) for b in known)
        if said.kind == "time":
            return self._has_time(minutes_of_day(said.text))
        if any(arithmetic.equals(a, b) for a in said.quantities for b in self.quantities):
            return True
        if said.key.lstrip("0") in self.pieces or any(_same(said, m) for m in self.mentions):
            return True
        whole = rf"(?<![a-z0-9])(?<!\d[.,]){re.escape(said.key)}(?![a-z0-9]|[.,]\d)"
        return said.kind != "number" and bool(re.search(whole, self.text.lower()))

    def _has_time(self, minutes: set[int]) -> bool:
        if any(minutes & minutes_of_day(written) for written in self.written("time")):
            return True
        # A person writes "at 7", "at seven" or "14.30".
        loose = {f"{q.value:05.2f}".lstrip("0") for q in self.operands if 1 <= q.value < 24}
        loose |= {"12.00"} if re.search(r"noon|midday|mediodía|中午", self.text) else set()
        return self.origin == "user" and any(minutes & minutes_of_day(time) for time in loose)


def _same_day(said: Date, known: Date) -> bool:
    same_year = None in (said[0], known[0]) or said[0] == known[0]
    return same_year and said[1] == known[1] and said[2] in (None, known[2])


def _same(said: Mention, known: Mention) -> bool:
    if "phone" in (said.kind, known.kind):  # with or without its country's code
        short, long = sorted((said.key.lstrip("0"), known.key.lstrip("0")), key=len)
        return len(short) >= 7 and long.endswith(short)
    return said.key == known.key
