"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("berth", "max_length_m", "max_draught_m", "nightly_rate_gbp", "shore_power")
FREE = [
    ("V3", 8.0, 1.2, 26, False),
    ("V6", 11.0, 1.8, 37, True),
    ("V9", 13.0, 2.1, 44, True),
    ("V14", 18.0, 2.8, 63, True),
]


@tool
def free_berths(length_m: float = 0, draught_m: float = 0) -> list[dict] | str:
    """List tonight's free visitor berths, optionally only those that fit a boat's size."""
    found = [row for row in FREE if length_m <= row[1] and draught_m <= row[2]]
    return [dict(zip(FIELDS, row, strict=True)) for row in found] or "No free berth fits."
