"""Sample data: every name and figure here is made up, and nothing is stored."""

from typing import Literal

from langchain_core.tools import tool

STOCK = {
    "skis": {"available": 142, "day_rate_usd": 43},
    "snowboard": {"available": 37, "day_rate_usd": 46},
    "boots": {"available": 215, "day_rate_usd": 19},
    "helmet": {"available": 88, "day_rate_usd": 13},
}
FIELDS = ("guest", "item_tag", "item", "due_back")
RENTALS = [
    ("Oliver Nash", "SK-126", "junior skis", "Sunday"),
    ("Priya Raman", "SK-284", "all-mountain skis", "Tuesday"),
    ("Ben Kowalski", "SB-073", "snowboard", "Monday"),
    ("Grace Adeyemi", "SK-391", "powder skis", "Thursday"),
]
SERVICE = {
    "SK-126": {"last_work": "wax", "technician": "Jonas"},
    "SK-284": {"last_work": "binding test", "technician": "Wendell"},
    "SB-073": {"last_work": "edge sharpening", "technician": "Rosalind"},
    "SK-391": {"last_work": "base repair", "technician": "Jonas"},
}


@tool
def rental_stock(gear: Literal["skis", "snowboard", "boots", "helmet"]) -> dict:
    """Get how many of a kind of gear are available, and its daily rate."""
    return {"gear": gear, **STOCK[gear]}


@tool
def find_rental(query: str) -> list[dict] | str:
    """Find gear that is out on rental, by guest name or item tag."""
    found = [row for row in RENTALS if query.strip().lower() in " ".join(row[:2]).lower()]
    return [dict(zip(FIELDS, row, strict=True)) for row in found] or f"No rental matches {query}."


@tool
def gear_service_record(item_tag: str) -> dict | str:
    """Get the last work done on a rental item and who did it, by its tag."""
    unknown = f"No record for {item_tag}. Tags look like SK-100."
    return SERVICE.get(item_tag.strip().upper(), unknown)
