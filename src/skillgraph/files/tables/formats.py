"""What a spreadsheet's number format makes of a number: a date, a percentage, money or a code."""

import re
from datetime import datetime
from functools import lru_cache

import regex

from skillgraph.files.tables.sheet import Quantity


def as_shown(value: object, form: str, epoch: datetime) -> object:
    """What a number's format makes of it, but with all of its decimals."""
    if not isinstance(value, int | float) or isinstance(value, bool):
        return value
    kind, detail = _meaning(form)
    if kind == "date" and 0 <= value < 2_958_466:  # up to the year 9999
        from openpyxl.utils.datetime import from_excel

        return from_excel(value, epoch)
    if kind == "duration":
        return Quantity(value * 24, "hours")
    if kind == "code" and value >= 0 and value % 1 == 0:
        digits = list(str(int(value)).zfill(detail.count("0")))
        shown = [(digits.pop() if digits else "") if c in "0#" else c for c in reversed(detail)]
        return "".join([*digits, *reversed(shown)])
    if kind == "unit":
        return Quantity(value * 100 if detail == "%" else value, detail.strip('"'))
    return value


@lru_cache(maxsize=1000)
def _meaning(form: str) -> tuple[str, str]:
    from openpyxl.styles.numbers import is_date_format, is_timedelta_format

    if is_timedelta_format(form):
        return "duration", ""
    if is_date_format(form):
        return "date", ""
    if "%" in form:  # in quotes it is only a sign, and does not multiply
        return "unit", "%" if "%" in re.sub(r'"[^"]*"|\\.', "", form) else '"%"'
    if currency := regex.search(r"(?<=\[\$)[^-\]]+|(?<!\[)\p{Sc}", form):
        return "unit", currency[0]
    # Such as 00000 for a postcode, or (###) ###-#### for a phone number.
    mask = re.sub(r'\[.*?\]|[\\"]', "", form.split(";")[-1 if form.startswith("[<") else 0])
    is_code = re.fullmatch(r"[-0#()+ ]+", mask) and re.search(r"^00|^\+.{7}|[0#]\)? ?-[0#]", mask)
    return ("code", mask) if is_code else ("", "")
