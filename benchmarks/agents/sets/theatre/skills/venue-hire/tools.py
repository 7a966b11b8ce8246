"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

SPACES = [
    "Main House: holds 320, £185 an hour",
    "Studio: holds 90, £68 an hour",
    "Rehearsal Room: holds 35, £27 an hour",
    "Foyer Gallery: holds 115, £43 an hour",
]

HIRES = [
    "H-81, Monday 18:15 to 20:15: Larkfield Community Choir, Foyer Gallery. Contact Edith Sowerby",
    "H-84, Tuesday 16:45 to 17:45: Tiptoe Dance School, Rehearsal Room. Contact Paloma Reddy",
    "H-89, Friday 09:30 to 12:30: Norbeck Insurance, Studio. Contact Gareth Imrie",
]


@tool
def hire_rates() -> list[str]:
    """List the spaces for hire with their capacity and hourly rate."""
    return SPACES


@tool
def list_hires(query: str = "") -> str:
    """List hire bookings, optionally only those for a weekday, a space or a hirer."""
    found = [row for row in HIRES if query.strip().lower() in row.lower()]
    return "\n".join(found) or f"No hire bookings match {query}."
