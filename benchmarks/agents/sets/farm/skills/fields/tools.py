"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

COLUMNS = ("field", "hectares", "soil", "crop", "sown")
FIELDS = [
    ("Long Meadow", 14.2, "clay loam", "wheat", "2026-10-09"),
    ("Church Piece", 8.6, "sandy loam", "potatoes", "2026-04-17"),
    ("Top Acre", 22.5, "chalk", "barley", "2026-09-24"),
    ("Brook Side", 6.4, "silt", "onions", "2026-03-21"),
    ("Forty Oaks", 17.8, "heavy clay", "beans", "2026-11-03"),
]


@tool
def field_record(name_or_crop: str) -> list[dict] | str:
    """Look up fields by the field's name or by the crop in it."""
    wanted = name_or_crop.strip().lower()
    found = [row for row in FIELDS if wanted in f"{row[0]} {row[3]}".lower()]
    return [dict(zip(COLUMNS, row, strict=True)) for row in found] or f"No field matches {wanted}."
