"""Find the numbers, dates, times and identifiers in a text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from skillgraph.sources.numbers import NUMBER, Quantity, quantities_at

Kind = Literal["url", "email", "date", "time", "phone", "code", "name", "number"]
Date = tuple[int | None, int, int | None]

_MONTHS = (
    "jan(?:uary)?|enero", "feb(?:ruary)?|febrero", "mar(?:ch)?|marzo", "apr(?:il)?|abril",
    "(?-i:May)|mayo", "june?|junio", "july?|julio", "aug(?:ust)?|agosto",
    "sept?(?:ember)?|septiembre", "oct(?:ober)?|octubre", "nov(?:ember)?|noviembre",
    "dec(?:ember)?|diciembre",
)  # fmt: skip
_MONTH = rf"(?:{'|'.join(_MONTHS)})(?![a-z])"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?(?!\d|[.,:]\d)"
_YEAR = r"(?:\.?,? (?:del? )?[12]\d{3}(?!\d))"
_HALF_OF_DAY = r" ?[ap]\.? ?m\b"
# Chinese has no spaces, so only Latin letters and digits join a word. The first fit wins.
_PATTERNS: dict[Kind, str] = {
    "url": r"(?:https?://|www\.)(?:(?![<>\"'`*)\]|\\])[!-~])*[a-z0-9/=]",
    "email": r"[a-z0-9][a-z0-9._+-]{0,63}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,5}",
    "date": r"[12]\d{3}[-/][01]?\d[-/][0-3]?\d(?!\d)(?:T(?=\d))?"
    r"|[0-3]?\d(?:/[0-3]?\d/(?:\d\d){1,2}|[.-][0-3]?\d[.-][12]\d{3})(?!\d)"
    r"|(?:\d{4} ?年 ?)?[01]?\d ?月(?: ?[0-3]?\d ?[日号])?"
    rf"|{_DAY} (?:of |de )?{_MONTH}{_YEAR}?|{_MONTH}(?:\.? {_DAY}{_YEAR}?|{_YEAR})",
    "time": r"(?:[01]?\d|2[0-4])"
    rf"(?:[:：][0-5]\d(?::[0-5]\d)?(?!\d|:[\da-f:])(?:{_HALF_OF_DAY})?"
    rf"|(?:[:.][0-5]\d)?{_HALF_OF_DAY}| ?点(?:半| ?[0-5]?\d ?分?)?| o'clock)",
    "phone": r"(?![1-9]\d{0,2}(?: \d{3})+(?![\d-]))(?=(?:[ ()+-]{0,2}\d){7})"
    r"(?:\+\d{7,15}|(?:\+\d{1,3}[ -]?)?(?:\(\d{1,5}\) ?|\d{1,5}[ -])\d{2,8}(?:[ -]\d{2,8}){0,3})"
    r"(?![a-z\d]|[.,:-]\d)",
    "code": r"\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)"
    r"|(?=[\da-f:]{0,30}\d)[\da-f]{1,4}(?::[\da-f]{0,4}){3,7}"
    r"|(?=[a-z_-]{1,20}\d)[a-z][a-z0-9]{0,40}"
    r"(?:[_-](?:[a-z]{0,12}\d[a-z0-9]{0,40}|(?-i:[A-Z]{1,6}\b))){0,8}"
    r"|\d{1,12}[a-z]{1,6}\d{2}[a-z0-9-]{0,40}(?<!e\d\d)",
    "number": NUMBER,
}
_MENTION = re.compile(
    "(?<![a-z0-9])(?:{})".format(
        "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items())
    ),
    re.IGNORECASE,
)
_STANDARD = re.compile(r"(sha|iso|rfc|utf|aes|rsa|ieee|cp|windows|[hx])-?\d+", re.IGNORECASE)
_CURRENCY_CODE = re.compile(r"\b(USD|EUR|GBP|CNY|RMB|HKD|INR|JPY|Rs)(?=\d)")
_AS_AN_EXAMPLE = re.compile(
    r"(\be\.g\.|\bfor (example|instance)|\bpor ejemplo|例如|比如)[^.。)）\n]{0,40}$"
    r"|\b(number|id|code|reference|format),? (such as|like) \W?$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Mention:
    """A "name" has a digit but identifies nothing: MP3, COVID-19."""

    kind: Kind
    text: str
    start: int
    quantities: tuple[Quantity, ...] = ()

    @property
    def key(self) -> str:
        """The same however it is punctuated."""
        if self.kind in ("url", "email"):
            return re.sub(r"^(https?://)?(www\.)?|/$", "", self.text.lower())
        return re.sub(r"[\s()+_-]", "", self.text.lower())


@lru_cache(maxsize=256)
def mentions(text: str) -> tuple[Mention, ...]:
    found: list[Mention] = []
    end_of_last = 0
    spaced = _CURRENCY_CODE.sub(lambda code: " " * len(code[0]), text)
    spaced = re.sub(r"(?<=\d\d)T(?=\d\d:)|(?<=\d)[x×](?=\d)|(?<=\\)[nt]", " ", spaced)
    for match in _MENTION.finditer(spaced):
        kind = next(kind for kind in _PATTERNS if kind == match.lastgroup)
        mention = Mention(kind, text[match.start() : match.end()], match.start())
        if kind == "code" and not _identifies(match[0]):
            mention = replace(mention, kind="name")
        elif kind == "number":
            readings, end = quantities_at(spaced, *match.span())
            mention = replace(mention, quantities=tuple(readings))
            gap = text[end_of_last : match.start()]
            if found and gap.strip() in ("", "and", "y") and (whole := _joined(found[-1], mention)):
                found[-1] = replace(found[-1], quantities=(*found[-1].quantities, whole))
                mention = replace(mention, quantities=(*readings, whole))
            end_of_last = end
        found.append(mention)
    return tuple(_sharing_units(found, text))


def _identifies(code: str) -> bool:
    enough = sum(map(str.isdecimal, code)) >= 3 or re.fullmatch(r"[A-Z]{1,3}-\d\d", code)
    return bool(enough) and not _STANDARD.fullmatch(code)


def _joined(first: Mention, second: Mention) -> Quantity | None:
    """ "5 hours 48 minutes" is also one quantity."""
    if not (first.quantities and second.quantities):
        return None
    large, small = first.quantities[0], second.quantities[0]
    if large.unit and small.unit and large.unit.dimension == small.unit.dimension:
        return replace(small, value=small.value + large.value * large.unit.size / small.unit.size)
    return None


def _sharing_units(found: list[Mention], text: str) -> Iterator[Mention]:
    """In "9 to 18 °C" the unit is the first number's too."""
    for mention, after in pairwise(found):
        gap = text[mention.start + len(mention.text) : after.start].strip()
        if after.quantities and gap in ("-", "–", "~", "to", "and", "a", "y", "到", "至"):
            last = after.quantities[0]
            shared = (replace(q, unit=last.unit, scale=last.scale) for q in mention.quantities)
            mention = replace(mention, quantities=(*mention.quantities, *shared))
        yield mention
    yield from found[-1:]


def is_example(mention: Mention, text: str) -> bool:
    return bool(_AS_AN_EXAMPLE.search(text[max(0, mention.start - 60) : mention.start]))


def dates(written: str) -> list[Date]:
    """Each (year, month, day) that it may mean, with None for what it leaves out."""
    numbers = [int(digits) for digits in re.findall(r"\d+", written)]
    year = next((number for number in numbers if number > 999), None)
    rest = [number for number in numbers if number <= 999]
    for month, name in enumerate(_MONTHS, 1):
        if re.search(rf"\b(?:{name})\b", written, re.IGNORECASE):
            return [(year, month, rest[0] if rest else None)]
    if "月" in written or numbers[0] == year:
        return [(year, rest[0], rest[1] if rest[1:] else None)]
    year = year or 2000 + rest[-1]
    return [(year, rest[0], rest[1]), (year, rest[1], rest[0])]


def minutes_of_day(written: str) -> set[int]:
    """Each time that it may mean: "2:30" is in the night or in the afternoon."""
    hour, minute, *_ = [*map(int, re.findall(r"\d+", written)), 30 if "半" in written else 0]
    if half := re.search(r"([ap])\.? ?m", written.lower()):
        return {(hour % 12 + 12 * (half[1] == "p")) * 60 + minute}
    hours = (hour,) if hour > 12 or written[0] == "0" else (hour, hour + 12)
    return {hour % 24 * 60 + minute for hour in hours}
