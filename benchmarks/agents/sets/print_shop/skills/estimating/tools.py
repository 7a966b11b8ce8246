"""Sample data: every name and figure here is made up, and nothing is stored."""

from typing import Literal

from langchain_core.tools import tool

# The set-up charge, then the price of each copy.
RATES = {
    "flyers": (28.0, 0.046),
    "business cards": (19.0, 0.074),
    "posters": (12.0, 2.35),
    "booklets": (65.0, 1.18),
}
LAMINATING_EACH = 0.03


@tool
def price_print(
    product: Literal["flyers", "business cards", "posters", "booklets"],
    quantity: int,
    laminated: bool = False,
) -> str:
    """Price a run of a standard product, before VAT."""
    if quantity < 1:
        raise ValueError("The quantity must be at least 1.")
    setup, each = RATES[product]
    total = setup + quantity * (each + LAMINATING_EACH * laminated)
    return f"{quantity} {product}{', laminated' if laminated else ''}: £{total:.2f} before VAT"
