"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("code", "item", "price_gbp", "in_stock", "days_to_deliver")
RANGE = [
    ("CF-10", "Oak veneer coffin", 645, 6, 2),
    ("CF-24", "Woven willow wicker coffin", 935, 1, 5),
    ("CF-31", "Solid mahogany coffin", 1870, 0, 8),
    ("CF-46", "White painted coffin", 785, 3, 4),
    ("CF-52", "Cardboard coffin", 325, 4, 3),
    ("UR-15", "Brass urn", 148, 17, 3),
    ("UR-28", "Bamboo urn, biodegradable", 72, 23, 2),
]


@tool
def browse_range(item: str = "") -> list[dict] | str:
    """Look up coffins and urns by code or description. With no item, lists them all."""
    # Dropping a final s lets plurals match.
    words = [word.removesuffix("s") for word in item.lower().split()]
    found = [row for row in RANGE if all(word in " ".join(row[:2]).lower() for word in words)]
    if not found:
        return f"Nothing matches {item}. We sell: {'; '.join(row[1] for row in RANGE)}."
    return [dict(zip(FIELDS, row, strict=True)) for row in found]
