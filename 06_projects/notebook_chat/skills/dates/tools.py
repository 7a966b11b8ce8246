"""An example of the SKILL.md layout. Every `@tool` here belongs to the skill beside it."""

from datetime import date

from langchain_core.tools import tool


@tool
def weekday(day: date) -> str:
    """The day of the week of a date."""
    return day.strftime("%A")


@tool
def days_between(start: date, end: date) -> int:
    """The number of days from one date to another."""
    return (end - start).days
