"""Sample data: every name and figure is made up, and nothing is stored."""

from langchain_core.tools import tool

WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday"]
HOURS = dict.fromkeys(WEEKDAYS, "open from 08:30 to 18:15")
HOURS |= {"thursday": "open from 08:30 to 20:45", "saturday": "open from 10:00 to 14:30"}
HOURS |= {"sunday": "closed"}


@tool
def opening_hours(day: str) -> str:
    """The opening hours on a day, from Monday to Sunday."""
    if day.lower() not in HOURS:
        return "Give a day of the week in English, such as Monday."
    return f"[sample data] {day}: {HOURS[day.lower()]}"
