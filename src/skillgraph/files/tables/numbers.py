"""A cell as a number and its unit."""

import re
from functools import cache, lru_cache

import regex

from skillgraph.files.tables.sheet import Quantity, Row

_PLAIN = str.maketrans("０１２３４５６７８９．，－％−–", "0123456789.,-%--")
_PARTS = re.compile(r"([^\d]*?)((?:(?<![^\W\d])[.,])?\d(?:[\d.,'’ ]*\d)?(?:[eE][+-]\d\d?)?)(\D*)")
# By the decimal mark. A zero in front makes a code, such as a postcode, and no number.
_DIGITS = {
    mark: re.compile(
        rf"(?:(?:0|[1-9]\d{{0,14}}|[1-9]\d{{0,2}}(?:[{group}]\d{{2,3}}){{0,3}}[{group}]\d{{3}})"
        rf"(?:[{mark}]\d+)?|[{mark}]\d+)(?:[eE][+-]\d\d?)?",
        re.ASCII,
    )
    for mark, group in {".": ", '’", ",": ". '’"}.items()
}
_SYMBOL = regex.compile(r"[A-Z]{0,3}\p{Sc}|[元円]|RMB|Rs\.?")


def number(cell: object, mark: str) -> Quantity | None:
    """`mark` is the decimal mark. Any word may follow the digits, but only money precedes them."""
    if isinstance(cell, str):
        return _written(cell.translate(_PLAIN), mark)
    value, unit = cell if isinstance(cell, Quantity) else (cell, "")
    if not isinstance(value, int | float) or isinstance(value, bool):
        return None
    if isinstance(value, int) and abs(value) >= 10**15:
        return None
    # A spreadsheet keeps 15 digits, and the rest is noise from its formulas.
    return Quantity(float(f"{value:.15g}"), unit)


def decimal_mark(cells: Row, likely: str) -> str:
    return max(likely, ".", ",", key=lambda mark: sum(bool(number(cell, mark)) for cell in cells))


def _written(text: str, mark: str) -> Quantity | None:
    if not (parts := _PARTS.fullmatch(text)):
        unit = text.replace("-", "").strip()  # accountants write a zero as "$ -"
        return Quantity(0, unit) if text.count("-") == 1 and is_currency(unit) else None
    before, digits, after = parts.groups()
    if not _DIGITS[mark].fullmatch(digits):
        return None
    if before == "+" and not after and len(digits) > 7 and not {".", ","} & set(digits):
        return None  # a phone number
    value = float(re.sub(rf"[^\deE+\-{mark}]", "", digits).replace(",", "."))
    if not before and not after:
        return Quantity(value)
    in_brackets = "(" in before and ")" in after  # as accountants write a loss
    is_negative = in_brackets or "-" in before or after == "-"
    prefix = before.strip("+- (" if in_brackets else "+- ")
    suffix = after.strip("- )" if in_brackets else "- ")
    if prefix and (not is_currency(prefix) or (prefix.isalpha() and before[-1] != " ")):
        return None
    if suffix and not (suffix == "%" or is_currency(suffix) or (not prefix and suffix.isalpha())):
        return None
    return Quantity(-value if is_negative else value, f"{prefix} {suffix}".strip())


@lru_cache(maxsize=1000)
def is_currency(unit: str) -> bool:
    parts = unit.split()
    return bool(parts) and all(_SYMBOL.fullmatch(each) or each in _codes() for each in parts)


@cache
def _codes() -> set[str]:
    from babel.numbers import list_currencies

    return list_currencies()
