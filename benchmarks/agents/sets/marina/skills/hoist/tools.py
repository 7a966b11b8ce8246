"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

BOOKINGS = {
    "H-71": "Monday 08:40, lift-out, Kittiwake",
    "H-74": "Tuesday 10:25, launch, Tamarisk",
    "H-78": "Thursday 11:50, lift-out, Blue Heron",
    "H-82": "Friday 09:15, lift and pressure wash, Sea Holly",
}


@tool
def hoist_diary(query: str = "") -> str:
    """List this week's hoist bookings, optionally only those for a weekday or a boat."""
    lines = [f"{number}: {details}" for number, details in BOOKINGS.items()]
    found = [line for line in lines if query.strip().lower() in line.lower()]
    return "\n".join(found) or f"No hoist bookings match {query}."


@tool
def cancel_lift(booking_id: str) -> str:
    """Cancel a hoist booking by its id."""
    number = booking_id.strip().upper()
    if number not in BOOKINGS:
        raise ValueError(f"There is no booking {booking_id}.")
    return f"Cancelled {number}: {BOOKINGS[number]}"
