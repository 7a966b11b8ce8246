"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

SALES = {
    "P-604": {"sold": 63, "seats_left": 27, "price": 14},
    "P-611": {"sold": 187, "seats_left": 133, "price": 23},
    "P-617": {"sold": 274, "seats_left": 46, "price": 26},
    "P-628": {"sold": 71, "seats_left": 19, "price": 9},
    "P-635": {"sold": 208, "seats_left": 112, "price": 21},
}


@tool
def ticket_sales(performance_id: str) -> dict | str:
    """Get a performance's tickets sold, seats left and ticket price in pounds."""
    return SALES.get(performance_id.strip().upper(), f"Unknown performance {performance_id}.")


@tool
def reserve_seats(performance_id: str, customer: str, seats: int) -> str:
    """Reserve seats at a performance for a customer to collect."""
    number = performance_id.strip().upper()
    if number not in SALES:
        raise ValueError(f"Unknown performance {performance_id}.")
    if not 0 < seats <= SALES[number]["seats_left"]:
        raise ValueError(f"Cannot reserve {seats} seats: {SALES[number]['seats_left']} are left.")
    return f"Reserved {seats} seats at {number} for {customer}. Reference B-7742."
