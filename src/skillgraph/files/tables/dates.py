"""A cell as a date or a time, in the form that sorts and that SQL's date functions read."""

import re
from datetime import date, datetime, time
from functools import cache
from typing import Literal

Order = Literal["dmy", "mdy"]

_LANGUAGES = ("en", "en_GB", "de", "fr", "es", "pt", "it", "nl", "sv", "da", "pl", "tr", "ru", "zh")
_CLOCK = re.compile(
    r"(?:^|[ T,]+|(?<=日))(?:at )?(?P<before>[上下]午|午[前後])? ?"
    r"(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?P<part>\.\d+)?)?|(?= ?[ap]\.?m))"
    r" ?(?P<after>[ap]\.? ?m\.?)? ?(?P<zone>Z|[A-Z]{3,4}|(?:UTC|GMT)?[+-]\d\d(?::?\d\d)?)?$",
    re.IGNORECASE,
)
_FILLERS = {"st", "nd", "rd", "th", "of", "de", "er", "г", "年", "月", "日", "년", "월", "일"}


def iso(cell: object, order: Order) -> str | None:
    """`order` settles only what the cell leaves open. A time zone is dropped, not applied."""
    if isinstance(cell, str):
        try:
            cell = _parsed(cell, order) if len(cell) < 60 else None
        except ValueError:
            return None
    if isinstance(cell, datetime) and cell.time() == time():
        cell = cell.date()
    return str(cell) if isinstance(cell, date | time) else None


def is_date(cell: object) -> bool:
    return bool(iso(cell, "dmy") or iso(cell, "mdy"))


def zone(cell: object) -> str | None:
    return found["zone"] if isinstance(cell, str) and (found := _CLOCK.search(cell)) else None


def _parsed(text: str, order: Order) -> date | time:
    if not (found := _CLOCK.search(text)):
        return _day(text, order)
    hour = int(found["hour"])
    if (half := (found["after"] or found["before"] or "").lower()) and hour <= 12:
        hour = hour % 12 + 12 * half.startswith(("p", "下", "午後"))
    micro = int(f"{(found['part'] or '.')[1:]:0<6.6}")
    clock = time(hour, int(found["minute"] or 0), int(found["second"] or 0), micro)
    return datetime.combine(_day(text[: found.start()], order), clock) if found.start() else clock


def _day(text: str, order: Order) -> date:
    if re.fullmatch(r"(19|20)\d{6}", text):
        return date.fromisoformat(text)
    if re.search(r"[^\w\s,./()'-]", text):
        raise ValueError(text)
    figures = re.findall(r"\d+", text)
    words = [word for word in re.findall(r"[^\W\d]+", text.lower()) if word not in _FILLERS]
    months, weekdays = _names() if words else ({}, set())
    if any(word not in months and word not in weekdays for word in words):
        raise ValueError(text)
    named = [months[word] for word in words if word in months]
    if named and [len(figure) for figure in figures] == [4]:
        figures = ["1", *figures]  # a whole month, which spreadsheets also take for its first day
    if named and len(figures) == 2:
        day, year = reversed(figures) if len(figures[0]) == 4 else figures
        month = str(named[-1])  # "mar" before it is a Tuesday
    elif len(figures) != 3 or re.fullmatch(r"[\d ,]+|[\d.]+,\d+|[\d,]+\.\d+", text):
        raise ValueError(text)
    elif len(figures[0]) == 4 or "年" in text:
        year, month, day = figures
    elif "." in text and len("".join(figures)) < 6:
        raise ValueError(text)  # a version, such as 1.2.10
    elif order == "dmy" or "." in text:  # nobody writes the month first with dots
        day, month, year = figures
    else:
        month, day, year = figures
    if len(day) > 2 or len(month) > 2 or not re.fullmatch(r"([12]\d|99)?\d\d", year):
        raise ValueError(text)
    century = 0 if len(year) == 4 else 1900 if int(year) > 68 else 2000
    return date(century + int(year), int(month), int(day))


@cache
def _names() -> tuple[dict[str, int], set[str]]:
    from babel.dates import get_day_names, get_month_names

    months: dict[str, int] = {}
    weekdays: set[str] = set()
    for language in reversed(_LANGUAGES):
        for width in ("wide", "abbreviated"):
            named = get_month_names(width, locale=language).items()
            months |= {name.lower().rstrip("."): month for month, name in named}
            days = " ".join(get_day_names(width, locale=language).values())
            weekdays.update(re.findall(r"\w+", days.lower()))
    return months, weekdays
