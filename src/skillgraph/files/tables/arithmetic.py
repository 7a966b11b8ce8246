"""Make the model's query count in decimals, and refuse to count with text.

By itself SQLite adds in binary, so that cents drift, and it takes '1,200 kg' for 1 and 'TBD' for 0.
So `guarded` rewrites `SUM(price)` as `exact_sum(as_number(price, 'price'))`, and `exact` gives the
connection those functions.
"""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any, ClassVar, NoReturn

from sqlglot import ErrorLevel, exp
from sqlglot.dialects.sqlite import SQLite
from sqlglot.errors import SqlglotError

from skillgraph.tools.database.base import QueryError

_OPERATORS = {exp.Add: "exact_add", exp.Sub: "exact_subtract", exp.Mul: "exact_multiply"}
_AGGREGATES = {"sum": "exact_sum", "total": "exact_sum", "avg": "exact_avg"}
_OF_NUMBERS = {*_AGGREGATES, "round", "abs", "ceil", "floor", "sqrt", "pow", "power"}
_OF_DATES = {"date", "time", "datetime", "julianday", "unixepoch", "strftime"}
_ORDERINGS = (exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
_STRING_OR_NAME = re.compile("'[^']*'" + '|"([^"`]+)"')
_BEFORE_TEXT = re.compile(
    r"([=<>]|\b(like|then|else)|\bin\s*\([^)]*|strftime\()\s*$", re.IGNORECASE
)
_DECIMALS = Context(prec=60, rounding=ROUND_HALF_UP, traps=[])
_NUMERAL = re.compile(r"\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]\d+)?\s*", re.ASCII)
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d|([01]\d|2[0-3]):\d\d|now$", re.IGNORECASE)


class _Verbatim(SQLite):
    """Functions stay as they were written, where sqlglot would translate them."""

    class Parser(SQLite.Parser):  # type: ignore[valid-type,misc]
        FUNCTIONS: ClassVar[dict[str, Any]] = {}
        FUNCTION_PARSERS: ClassVar[dict[str, Any]] = {
            "CAST": SQLite.Parser.FUNCTION_PARSERS["CAST"]
        }


def with_strict_names(sql: str) -> str:
    """SQLite takes a misspelt "name" for text, and sums it to 0. Backticks always mean a name."""

    def strict(found: re.Match[str]) -> str:
        is_text = found[1] is None or _BEFORE_TEXT.search(sql[: found.start()][-500:])
        return found[0] if is_text else f"`{found[1]}`"

    return _STRING_OR_NAME.sub(strict, sql)


def guarded(sql: str) -> str:
    """The same query, for a connection under `exact`."""
    try:
        [query] = filter(None, _Verbatim().parse(re.sub(r";\s*--[^\n]*\s*$", "", sql)))
        if not isinstance(query, exp.Query):
            return sql
        # Or the result's columns would be named after our functions.
        for each in [each for select in query.find_all(exp.Select) for each in select.selects]:
            if not isinstance(each, exp.Alias | exp.Column | exp.Star):
                name = exp.to_identifier(_text(each), quoted=True)
                each.replace(exp.Alias(alias=name)).set("this", each)
        for node in reversed(list(query.walk())):
            _guard(node)
        return query.sql(_Verbatim, normalize_functions=False, unsupported_level=ErrorLevel.IGNORE)
    except (SqlglotError, ValueError, RecursionError) as error:
        raise QueryError(
            "The query's arithmetic cannot be checked. Write it more simply."
        ) from error


def _guard(node: Any) -> None:
    if isinstance(node, exp.Add | exp.Sub | exp.Mul | exp.Div | exp.Mod):
        _wrap("as_number", node.left, node.right)
        if name := _OPERATORS.get(type(node)):
            node.replace(exp.Anonymous(this=name, expressions=[node.left, node.right]))
    elif isinstance(node, exp.Neg) or (
        isinstance(node, exp.Cast) and node.to.is_type(*exp.DataType.NUMERIC_TYPES)
    ):
        _wrap("as_number", node.this)
    elif isinstance(node, exp.Anonymous) and node.expressions:
        _guard_call(node)
    elif isinstance(node, (*_ORDERINGS, exp.EQ, exp.Like)):
        _guard_comparison(node)


def _guard_call(call: Any) -> None:
    function, arguments = call.name.lower(), call.expressions
    if function in _OF_NUMBERS:
        first = arguments[0]
        _wrap("as_number", *(first.expressions if isinstance(first, exp.Distinct) else [first]))
    if function in _AGGREGATES and _has_rows(call):
        call.set("this", _AGGREGATES[function])
        if function == "total":  # which is 0 over no rows, and never a whole number
            whole = call.parent if isinstance(call.parent, exp.Filter | exp.Window) else call
            whole.replace(exp.Anonymous(this="as_total")).set("expressions", [whole])
    takes_number = any(each.name in ("unixepoch", "auto") for each in arguments if each.is_string)
    if function in _OF_DATES and not takes_number:
        _wrap("as_date", *(arguments[1:2] if function == "strftime" else arguments[:1]))


def _guard_comparison(comparison: Any) -> None:
    """What a column is compared with shows whether it is meant as a number or as a date."""
    sides = list(comparison.iter_expressions())
    if isinstance(comparison, _ORDERINGS) and any(side.is_number for side in sides):
        _wrap("as_number", *sides)
    elif any(side.is_string and re.match(r"\d{4}-\d\d\b", side.name) for side in sides):
        _wrap("from_serial", *sides)


def _has_rows(call: Any) -> bool:
    """Python crashes on a window function whose frame is empty, so SQLite's own keeps those."""
    window = call.parent.parent if isinstance(call.parent, exp.Filter) else call.parent
    if not isinstance(window, exp.Window):
        return True
    frame = _text(window.args["spec"]).upper() if window.args.get("spec") else "CURRENT ROW"
    has_own_row = frame.endswith("CURRENT ROW") and "EXCLUDE" not in frame
    return has_own_row and window.this is call and not window.args.get("alias")


def _wrap(function: str, *operands: Any) -> None:
    """The function also gets the names of the operand's columns, for its error message."""
    for operand in operands:
        if not isinstance(operand, exp.Literal) or (operand.is_string and function == "as_number"):
            names = dict.fromkeys(column.name for column in operand.find_all(exp.Column))
            label = exp.Literal.string(", ".join(names) or _text(operand))
            call = operand.replace(exp.Anonymous(this=function))
            call.set("expressions", [operand, label])


def _text(node: Any) -> str:
    return str(node.sql(_Verbatim, normalize_functions=False, comments=False))


@contextmanager
def exact(database: sqlite3.Connection, caution: Callable[[str], None]) -> Iterator[None]:
    """Give a connection the functions that a query from `guarded` calls."""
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
