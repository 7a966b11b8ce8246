"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("high_water", "high_water_m", "low_water", "lock_opens", "lock_closes")
TIDES = {
    "monday": ("08:52", 4.3, "15:04", "06:22", "11:22"),
    "tuesday": ("09:41", 4.6, "15:53", "07:11", "12:11"),
    "wednesday": ("10:28", 4.9, "16:39", "07:58", "12:58"),
    "thursday": ("11:13", 5.2, "17:26", "08:43", "13:43"),
    "friday": ("11:57", 5.4, "18:08", "09:27", "14:27"),
    "saturday": ("12:44", 5.3, "18:56", "10:14", "15:14"),
    "sunday": ("13:32", 5.1, "07:19", "11:02", "16:02"),
}


@tool
def tide_times(weekday: str) -> dict | str:
    """Get the tides and lock hours for a day of this week, such as Monday."""
    row = TIDES.get(weekday.strip().lower())
    if row is None:
        return f"No tides for {weekday}. Days: {', '.join(TIDES)}."
    return dict(zip(FIELDS, row, strict=True))
