"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

BINS = [
    {"bin": "A", "grain": "wheat", "tonnes": 184, "moisture_percent": 14.3},
    {"bin": "B", "grain": "barley", "tonnes": 126, "moisture_percent": 13.1},
    {"bin": "C", "grain": "oats", "tonnes": 57, "moisture_percent": 16.8},
]


@tool
def grain_bins() -> list[dict]:
    """List each bin with its grain, tonnage and moisture."""
    return BINS
