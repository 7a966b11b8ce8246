"""Read a column as numbers, dates or text. All its cells decide, since "1,250" alone cannot."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

from skillgraph.retrieval.office import cell_text

_MISSING = {"", "-", "–", "—", "n/a", "#n/a", "null", "nan"}
_NUMERIC_SHARE = 0.6
_HALF_WIDTH = str.maketrans("０１２３４５６７８９．，－", "0123456789.,-")
_NAMED_MONTHS = ("%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y", "%d-%b-%y", "%d-%b-%Y")
_UNIT = re.compile(r"(?:US|CN|HK|[ACR])?[$€£¥￥₹₩]|\b(?:USD|EUR|GBP|CNY|RMB|CHF|JPY|MXN)\b|元|%")
# By the decimal mark. A zero in front makes a code, such as a postcode, and no number.
_NUMBER = {
    mark: re.compile(
        rf"[+-]?(?:(?:0|[1-9]\d{{0,14}}|[1-9]\d{{0,2}}(?:[{group}]\d{{2,3}}){{0,3}}[{group}]\d{{3}})"
        rf"(?:[{mark}]\d+)?|[{mark}]\d+)(?:[eE][+-]\d{{1,2}})?",
        re.ASCII,
    )
    for mark, group in {".": ", '’", ",": ". '’"}.items()
}
_DATE = re.compile(
    r"(\d{1,4})[-/.年](\d{1,2})[-/.月](\d{4}|\d{1,2})日?(?:[ T](\d{1,2}):(\d\d)(?::(\d\d))?)?"
)


@dataclass(frozen=True)
class Column:
    type: str
    values: list[Any]
    caution: str = ""
    """What whoever relies on the values should know."""


def read_column(cells: Sequence[object], decimal_mark: str = ".") -> Column:
    """`decimal_mark` is the file's likely one, which settles a tie."""
    cells = [" ".join(c.split()) if isinstance(c, str) else c for c in cells]
    given = [None if isinstance(c, str) and c.lower() in _MISSING else c for c in cells]
    texts = [cell_text(cell) or None for cell in cells]
    if not (distinct := {cell for cell in given if cell is not None}):
        return Column("TEXT", texts)
    return (
        _dates(given, distinct) or _numbers(given, distinct, decimal_mark) or Column("TEXT", texts)
    )


def number(cell: object, mark: str) -> float | None:
    if not isinstance(cell, str):
        return cell if isinstance(cell, int | float) and not isinstance(cell, bool) else None
    text = _UNIT.sub("", cell.translate(_HALF_WIDTH)).replace("−", "-").strip()
    if text[:1] + text[-1:] == "()":  # as accountants write a loss
        text = f"-{text[1:-1].strip()}"
    if not _NUMBER[mark].fullmatch(text := text.replace("- ", "-")):
        return None
    return float(re.sub(rf"[^\deE+\-{mark}]", "", text).replace(",", "."))


def _numbers(cells: list[object], distinct: set[object], likely: str) -> Column | None:
    other = "," if likely == "." else "."
    readings = {mark: {c: number(c, mark) for c in distinct} for mark in (likely, other)}
    unread = {mark: [c for c, n in read.items() if n is None] for mark, read in readings.items()}
    mark = min(readings, key=lambda mark: len(unread[mark]))
    counts = Counter(cell for cell in cells if cell is not None)
    lost = sum(counts[cell] for cell in unread[mark])
    is_codes = any(isinstance(cell, str) and cell.isdecimal() for cell in unread[mark])
    if is_codes or lost > counts.total() * (1 - _NUMERIC_SHARE):
        return None
    cautions = []
    if lost:
        example = min(map(str, unread[mark]))[:30]
        cautions.append(f"has {lost} of its cells left out as no numbers, such as {example!r}")
    if unread[likely] == unread[other] and readings[likely] != readings[other]:
        cautions.append(f"is read with {mark!r} as the decimal mark, which the file leaves open")
    units = sorted({unit for c in distinct if isinstance(c, str) for unit in _UNIT.findall(c)})
    if len(units) > 1:
        cautions.append(f"mixes {' and '.join(units)}")
    # Always REAL, or SQL would round 7 / 2 down.
    values = [None if cell is None else readings[mark][cell] for cell in cells]
    return Column("REAL", values, ", and ".join(cautions))


def _dates(cells: list[object], distinct: set[object]) -> Column | None:
    """As YYYY-MM-DD, which sorts and which SQL's date functions read."""
    readings = []
    for day_first in (True, False):
        try:
            readings.append({cell: _iso(cell, day_first) for cell in distinct})
        except ValueError:
            continue
    if not readings:
        return None
    if readings[0] != readings[-1]:
        texts = [None if cell is None else cell_text(cell) for cell in cells]
        return Column("TEXT", texts, "is left as text: its dates may have the day or month first")
    return Column("DATE", [None if cell is None else readings[0][cell] for cell in cells])


def _iso(cell: object, day_first: bool) -> str:
    if isinstance(cell, str) and (found := _DATE.fullmatch(cell)):
        first, second, third, hour, minute, seconds = (int(part or 0) for part in found.groups())
        if len(found[1]) == 4:
            year, month, day = first, second, third
        elif len(found[3]) == 4 or (len(found[3]) == 2 and "/" in cell):
            day_first |= "." in cell  # nobody writes the month first with dots
            day, month = (first, second) if day_first else (second, first)
            year = third if third > 99 else datetime.strptime(found[3], "%y").year
        else:
            raise ValueError(cell)
        cell = datetime(year, month, day, hour, minute, seconds)
    for form in _NAMED_MONTHS:
        with suppress(ValueError):
            cell = datetime.strptime(cell, form) if isinstance(cell, str) else cell
    if not isinstance(cell, date):
        raise ValueError(cell)
    return str(cell.date() if isinstance(cell, datetime) and cell.time() == time() else cell)
