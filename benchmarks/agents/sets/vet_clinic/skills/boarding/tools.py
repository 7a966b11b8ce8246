"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

UNITS = [
    {"unit": "small dog kennel", "free": 5, "usd_per_night": 34},
    {"unit": "large dog kennel", "free": 2, "usd_per_night": 47},
    {"unit": "cat suite", "free": 7, "usd_per_night": 26},
]
GUESTS = [{"pet": "Pepper", "unit": "kennel K4", "goes_home": "Saturday"}]


@tool
def boarding_vacancies() -> list[dict]:
    """List each type of boarding unit, with how many are free and the price per night."""
    return UNITS


@tool
def current_boarders() -> list[dict]:
    """List the animals that are boarding now."""
    return GUESTS
