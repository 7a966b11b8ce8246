"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

STOCK = {
    "red wine": {"in_stock": 53, "reorder_below": 24, "per_case": 6},
    "prosecco": {"in_stock": 39, "reorder_below": 18, "per_case": 6},
    "lager": {"in_stock": 142, "reorder_below": 72, "per_case": 24},
    "tonic water": {"in_stock": 13, "reorder_below": 48, "per_case": 24},
    "ice cream": {"in_stock": 167, "reorder_below": 80, "per_case": 36},
    "crisps": {"in_stock": 94, "reorder_below": 40, "per_case": 32},
}


def _item(name):
    name = name.strip().lower()
    return next((known for known in STOCK if name and (name in known or known in name)), None)


@tool
def bar_stock_levels(item: str = "") -> dict | str:
    """Get the units in stock and the reorder level of one bar item, or of all of them."""
    if not item.strip():
        return STOCK
    known = _item(item)
    return {known: STOCK[known]} if known else f"No {item}. The bar stocks {', '.join(STOCK)}."


@tool
def order_bar_stock(item: str, cases: int) -> str:
    """Order cases of a bar item from the supplier."""
    known = _item(item)
    if known is None:
        raise ValueError(f"No {item}. The bar stocks {', '.join(STOCK)}.")
    return f"Order S-2906 placed for {cases} cases of {known}."
