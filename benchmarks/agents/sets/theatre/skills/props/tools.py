"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

PROPS = [
    "Brass lantern, for The Salt Orchard: shelf 37. Our own",
    "Spinning wheel, for The Salt Orchard: scene dock. On loan from Hobday Folk Museum",
    "Typewriter, for Paper Moths: shelf 58. On loan from Garrity Antiques",
    "Treasure chest, for Captain Turnip: shelf 44. Our own",
    "Telescope, for Captain Turnip: shelf 62. Our own",
    "Accordion, for Last Tram Home: shelf 73. On loan from Wexcombe Music",
]


@tool
def search_props(query: str = "") -> str:
    """Search the props inventory by prop, show or lender."""
    found = [row for row in PROPS if all(word in row.lower() for word in query.lower().split())]
    return "\n".join(found) or f"No props match {query}."
