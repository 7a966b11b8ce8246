"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

PERFORMANCES = [
    "P-604, Paper Moths: Wednesday 19:45, Studio. 85 minutes, no interval",
    "P-611, The Salt Orchard: Thursday 19:15, Main House. 155 minutes with an interval",
    "P-617, The Salt Orchard: Friday 19:40, Main House. 155 minutes with an interval",
    "P-628, Captain Turnip: Saturday 11:20, Studio. 55 minutes, no interval",
    "P-635, Last Tram Home: Sunday 16:10, Main House. 130 minutes with an interval",
]


@tool
def list_performances(query: str = "") -> str:
    """List performances, optionally only those for a show, a weekday or a performance number."""
    found = [row for row in PERFORMANCES if query.strip().lower() in row.lower()]
    return "\n".join(found) or f"No performances match {query}."
