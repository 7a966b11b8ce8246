"""SQL functions that count in decimals, and refuse to count with text.

By itself SQLite adds in binary, so that cents drift, and it takes '1,200 kg' for 1 and 'TBD' for 0.
"""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any, NoReturn

from skillgraph.tools.database.base import QueryError

_DECIMALS = Context(prec=60, rounding=ROUND_HALF_UP, traps=[])
_NUMERAL = re.compile(r"\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]\d+)?\s*", re.ASCII)
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d|([01]\d|2[0-3]):\d\d|now$", re.IGNORECASE)


@contextmanager
def exact(database: sqlite3.Connection, caution: Callable[[str], None]) -> Iterator[None]:
    """Give a connection the functions that a query from `rewriting.guarded` calls."""
    refusals: list[str] = []

    def refuse(message: str) -> NoReturn:
        refusals.append(message)  # SQLite drops an exception's message
        raise ValueError(message)

    def as_number(value: Any, name: str) -> Any:
        if not isinstance(value, str):
            return value
        if _NUMERAL.fullmatch(value):
            return (
                int(value) if value.strip(" +-").isdecimal() and len(value) < 19 else float(value)
            )
        advice = "Tell the user, or leave such rows out with WHERE."
        if _MOMENT.match(value):
            advice = (
                "For days, use julianday(x). For hours, (julianday(x) - julianday('00:00')) * 24."
            )
        refuse(f"The column {name} holds text, such as {value[:40]!r}, and not numbers. {advice}")

    def from_serial(value: Any, name: str) -> Any:
        """Spreadsheets count days from 1900, and an export may show that count for a date."""
        if not isinstance(value, float) or not 10_000 < value < 80_000:
            return value
        caution(f"The column {name} holds numbers, which are read as a spreadsheet's dates.")
        moment = datetime(1899, 12, 30) + timedelta(seconds=round(value * 86_400))
        return str(moment).removesuffix(" 00:00:00")

    def as_date(value: Any, name: str) -> Any:
        value = from_serial(value, name)
        is_julian_day = isinstance(value, float | int) and 2_000_000 < value < 3_000_000
        if value is None or is_julian_day or _MOMENT.match(str(value)):
            return value
        refuse(
            f"The column {name} holds values such as {str(value)[:40]!r}, which are not dates of "
            "the form YYYY-MM-DD. Match it as text, or ask the user what it means."
        )

    for function in (as_number, as_date, from_serial):
        database.create_function(function.__name__, 2, function)
    for name in ("add", "subtract", "multiply"):
        database.create_function(f"exact_{name}", 2, _operation(name), deterministic=True)
    database.create_function("as_total", 1, lambda value: float(value or 0))
    database.create_function("round", 2, _round, deterministic=True)
    aggregates: dict[str, Any] = {"exact_sum": _Sum, "exact_avg": _Average}
    for name, aggregate in aggregates.items():
        database.create_window_function(name, 1, aggregate)
    try:
        yield
    except sqlite3.OperationalError as error:
        if refusals:
            raise QueryError(refusals[0]) from error
        raise


def _decimal(value: float) -> Decimal:
    return Decimal(repr(value))


def _plain(result: Decimal, is_whole: bool) -> float:
    return int(result) if is_whole and abs(result) < 2**63 else float(result)


def _operation(name: str) -> Callable[[Any, Any], float | None]:
    work = getattr(_DECIMALS, name)

    def operate(left: Any, right: Any) -> float | None:
        if left is None or right is None:
            return None
        return _plain(work(_decimal(left), _decimal(right)), type(left) is type(right) is int)

    return operate


def _round(value: float | None, places: float | None) -> float | None:
    if value is None or places is None:
        return None
    step = Decimal(1).scaleb(-min(int(places), 20))
    return float(_DECIMALS.quantize(Decimal(f"{value:.15g}"), step))


class _Sum:
    def __init__(self) -> None:
        self.sum, self.count, self.is_whole = Decimal(0), 0, True

    def step(self, value: float | None, sign: int = 1) -> None:
        if value is not None:
            self.sum = _DECIMALS.add(self.sum, _decimal(sign * value))
            self.count += sign
            self.is_whole &= isinstance(value, int)

    def inverse(self, value: float | None) -> None:
        self.step(value, -1)

    def value(self) -> float | None:
        return _plain(self.sum, self.is_whole) if self.count else None

    def finalize(self) -> float | None:
        return self.value()


class _Average(_Sum):
    def value(self) -> float | None:
        return float(self.sum / self.count) if self.count else None
