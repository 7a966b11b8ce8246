"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("lift", "status", "wait_minutes", "last_ride", "attendant")
LIFTS = [
    ("Summit Gondola", "open", 18, "15:45", "Marisol Vega"),
    ("Eagle Express", "open", 11, "16:10", "Tyler Brandt"),
    ("Timber Chair", "closed, see work order WO-318", None, "15:55", "Noor Haddad"),
    ("Bunny Carpet", "open", 4, "16:25", "Gus Lindgren"),
]
WORK_ORDERS = {
    "WO-311": "Summit Gondola: door seal replaced by Ingrid. Finished.",
    "WO-318": "Timber Chair: Desmond is replacing a sheave bearing. Expected to reopen at 13:40.",
    "WO-324": "Eagle Express: Ingrid will repaint the loading line after closing.",
}


@tool
def lift_status(query: str = "") -> list[dict] | str:
    """Get lifts by name or by status (open or closed). With no query, lists them all."""
    words = [word for word in query.lower().split() if word != "lift"]
    found = [row for row in LIFTS if all(word in " ".join(row[:2]).lower() for word in words)]
    if not found:
        return f"No lift matches {query}. Lifts: {', '.join(row[0] for row in LIFTS)}."
    return [dict(zip(FIELDS, row, strict=True)) for row in found]


@tool
def lift_work_order(number: str) -> str:
    """Get a work order's repair, mechanic and expected finish, by its number."""
    unknown = f"No work order {number}. Numbers look like WO-300."
    return WORK_ORDERS.get(number.strip().upper(), unknown)
