"""Sample data: every name and figure is made up, and nothing is stored."""

from langchain_core.tools import tool

PARTS = {
    "chain": (23.5, 14),
    "inner tube": (6.4, 52),
    "brake pad": (11.9, 0),
    "saddle": (38.75, 3),
    "bell": (7.25, 19),
}


@tool
def look_up_part(part: str) -> str:
    """The price and the stock of a spare part, by its name in English."""
    for name, (euros, stock) in PARTS.items():
        if name in part.lower():
            return f"[sample data] {name}: {euros:.2f} euros each, {stock} in stock"
    return f"There is no such part. We sell: {', '.join(PARTS)}."
