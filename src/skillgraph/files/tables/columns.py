"""Read a column as numbers, dates or text. All its cells decide, since "1,250" alone cannot."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from skillgraph.files.tables.dates import is_date, iso, zone
from skillgraph.files.tables.numbers import is_currency, number
from skillgraph.files.tables.sheet import Quantity, cell_text, is_placeholder

_CELLS_SAMPLED = 200
_DECIMAL = re.compile(r"\d+[.,](\d+)")


@dataclass(frozen=True)
class Column:
    type: Literal["number", "date", "text"]
    values: list[Any]
    cautions: tuple[str, ...] = ()
    """What whoever relies on the values should know. Each goes on from "The column NAME"."""
    unit: str = ""


def read_column(cells: Sequence[object], decimal_mark: str = ".") -> Column:
    """`decimal_mark` is the file's likely one, which settles a tie."""
    given = [None if is_placeholder(c) else c for c in cells]
    counts = Counter(cell for cell in given if cell is not None)
    column = _dates(given, counts) or _numbers(given, counts, decimal_mark)
    if isinstance(column, Column):
        return column
    cautions = (column,) if column else ()
    return Column("text", [cell_text(cell) or None for cell in cells], cautions)


def _dates(cells: list[object], counts: Counter[object]) -> Column | str:
    """Like `_numbers`, it gives a column, or why one that looks the part stays text, or ""."""
    if not any(map(is_date, list(counts)[:_CELLS_SAMPLED])):
        return ""
    day_first = {cell: iso(cell, "dmy") for cell in counts}
    month_first = {cell: iso(cell, "mdy") for cell in counts}
    read = min(day_first, month_first, key=lambda each: len(_unread(each)))
    unread, compact = _unread(read), [c for c in counts if str(c).isdecimal() and read[c]]
    if _mostly(unread, counts) or (compact and _with_digits(unread)):
        return ""
    if odd := _with_digits(unread):
        return f"is left as text, since {_example(odd)} is not a date like the others"
    if day_first != month_first and len(_unread(day_first)) == len(_unread(month_first)):
        return "is left as text: its dates may have the day or month first"
    cautions = [*_left_out(unread, counts)]
    late = [c for c, day in read.items() if day and "2040" < day < "2069"]  # "55" may be 1955
    if guessed := compact or [cell for cell in late if str(read[cell])[:4] not in str(cell)]:
        cautions.append(f"has {_example(guessed)} read as {read[min(guessed, key=str)]}")
    if len({zone(cell) for cell in counts if read[cell]}) > 1:
        cautions.append("mixes time zones, and each time is taken as written")
    return Column("date", [read.get(cell) for cell in cells], tuple(cautions))


def _numbers(cells: list[object], counts: Counter[object], likely: str) -> Column | str:
    other = "," if likely == "." else "."
    readings = {mark: {c: number(c, mark) for c in counts} for mark in (likely, other)}
    mark = min(readings, key=lambda mark: len(_unread(readings[mark])))
    read = readings[mark]
    unread = _unread(read)
    if len(unread) == len(read):
        return ""
    units = sorted({n.unit for n in read.values() if n})
    is_money = all(is_currency(unit) for unit in units if unit)
    if _mostly(unread, counts) or _with_digits(unread):
        are_codes = all(str(c).isdecimal() for c in read) and len({len(str(c)) for c in read}) == 1
        if are_codes or sum(counts[cell] for cell in unread) > 0.9 * counts.total():
            return ""
        return f"is text and sorts as text, since it has {_example(_with_digits(unread) or unread)}"
    if len(units) > 1 and not is_money and units != ["", "%"]:  # 5 kg and 20 g, or 12 and 12B
        worded = [cell for cell, n in read.items() if n and n.unit]
        return f"is text and sorts as text, since it has {_example(worded or units)}"
    cautions = [*_left_out(unread, counts)]
    if padded := _padded(read):
        if any(cell[:-1] in read for cell in padded):
            return f"is text and sorts as text, since it has {_example(padded)}"
        cautions.append(f"has {_example(padded)} read as {min(padded)[:-1]}")
    if _unread(readings[likely]) == _unread(readings[other]) and read != readings[other]:
        cautions.append(f"is read with {mark!r} as the decimal mark, which the file leaves open")
    if len(named := [unit for unit in units if unit or not is_money]) > 1:
        cautions.append(f"mixes {', '.join(unit or 'plain numbers' for unit in named)}")
    elif named == ["%"]:
        cautions.append("holds percentages: 7 means 7%")
    elif not is_money:
        cautions.append(f"is in {named[0]}")
    unit = named[0] if len(named) == 1 else ""
    values = [found.value if (found := read.get(cell)) else None for cell in cells]
    return Column("number", values, tuple(cautions), unit)


def _padded(read: Mapping[object, Quantity | None]) -> list[str]:
    """Such as 1.10 beside 1.9. Its zero fills no fixed width, so it may be part of a code."""
    written = [_DECIMAL.fullmatch(c) if isinstance(c, str) else None for c in read if read[c]]
    decimals = {found[0]: found[1] for found in written if found}
    if not all(written) or len(set(map(len, decimals.values()))) == 1:
        return []
    return [cell for cell, digits in decimals.items() if re.fullmatch("[1-9]0", digits)]


def _unread(read: Mapping[object, object]) -> list[object]:
    return [cell for cell, value in read.items() if value is None]


def _mostly(cells: Sequence[object], counts: Counter[object]) -> bool:
    return 2 * sum(counts[cell] for cell in cells) > counts.total()


def _with_digits(cells: Sequence[object]) -> list[object]:
    """Unlike "TBD", these hold something that would be lost with them."""
    return [cell for cell in cells if re.search(r"\d", str(cell)) and cell != "#DIV/0!"]


def _left_out(unread: Sequence[object], counts: Counter[object]) -> Iterator[str]:
    if lost := sum(counts[cell] for cell in unread):
        yield f"has {lost} of its cells read as empty, such as {_example(unread)}"


def _example(cells: Sequence[object]) -> str:
    return repr(min(map(cell_text, cells))[:30])
