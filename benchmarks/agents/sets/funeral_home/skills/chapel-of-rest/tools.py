"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("viewing", "deceased", "visitor", "day", "room", "time")
VIEWINGS = [
    ("VW-61", "Edith Marlowe", "Simon Tate", "Monday", "Lily Room", "15:10"),
    ("VW-64", "Stanley Okoro", "Chidi Eze", "Tuesday", "Cedar Room", "16:35"),
    ("VW-68", "Rosa Delgado", "Pablo Serrano", "Wednesday", "Lily Room", "10:50"),
    ("VW-73", "Walter Finch", "Maureen Platt", "Thursday", "Garden Room", "12:25"),
]
TITLES = {"mr", "mrs", "ms", "miss"}


@tool
def find_viewings(query: str = "") -> list[dict] | str:
    """Find this week's viewings by id, the deceased, visitor, weekday or room."""
    words = [word for word in query.lower().split() if word.rstrip(".") not in TITLES]
    found = [row for row in VIEWINGS if all(word in " ".join(row[:5]).lower() for word in words)]
    return [dict(zip(FIELDS, row, strict=True)) for row in found] or f"No viewing matches {query}."


@tool
def cancel_viewing(viewing_id: str) -> str:
    """Cancel a viewing by its id."""
    row = next((row for row in VIEWINGS if row[0] == viewing_id.strip().upper()), None)
    if row is None:
        raise ValueError(f"There is no viewing {viewing_id}. Viewing ids look like VW-60.")
    return f"Cancelled {row[0]}: {row[2]}, {row[3]} {row[5]}."
