"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("vehicle", "model", "driver", "registration", "passenger_seats")
VEHICLES = [
    ("V-1", "Mercedes hearse", "Clive Barrow", "KX19 HRS", 1),
    ("V-2", "Jaguar hearse", "Denise Holt", "LM68 JGR", 1),
    ("V-3", "Nissan electric hearse", "Imran Sadiq", "EV22 NSN", 1),
    ("V-4", "Volvo limousine", "Terry Gough", "PN21 VLO", 7),
    ("V-5", "Daimler limousine", "Ruth Amos", "DA57 MLR", 6),
]


@tool
def find_vehicle(query: str = "") -> list[dict] | str:
    """Find vehicles by id, model, driver or registration. With no query, lists them all."""
    words = [word.removesuffix("s") for word in query.lower().split()]
    found = [row for row in VEHICLES if all(word in " ".join(row[:4]).lower() for word in words)]
    return [dict(zip(FIELDS, row, strict=True)) for row in found] or f"No vehicle matches {query}."
