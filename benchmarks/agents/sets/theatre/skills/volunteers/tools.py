"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

SHIFTS = [
    "Wednesday: Hilary Vance, usher",
    "Thursday: Colm Petrie, usher",
    "Thursday: Zofia Threlfall, first aider",
    "Friday: Desmond Achebe, usher",
    "Friday: Maureen Kitching, programme seller",
    "Saturday: Tariq Bellwood, usher",
    "Sunday: Winifred Oyelaran, cloakroom",
]


@tool
def volunteer_shifts(query: str = "") -> str:
    """List volunteer shifts, optionally only those for a weekday, a person or a duty."""
    found = [row for row in SHIFTS if query.strip().lower() in row.lower()]
    return "\n".join(found) or f"No shifts match {query}."


@tool
def add_volunteer_shift(name: str, day: str, duty: str = "usher") -> str:
    """Put a volunteer on the rota for a weekday."""
    return f"{name} is now on the rota for {day}: {duty}."
