"""Rewrite the model's query, so that its arithmetic goes through the functions of `arithmetic`.

`SELECT SUM(price * units)` becomes
`SELECT exact_sum(as_number(exact_multiply(as_number(price, 'price'), ...`.
"""

import re
from typing import Any, ClassVar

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
