"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

STOCK = [
    ("CH-118", "Zinc shaft anode", 17.85, "34 in stock"),
    ("CH-152", "Fender, white", 31.45, "22 in stock"),
    ("CH-177", "Antifouling paint, 2.5 L tin", 89.95, "13 in stock"),
    ("CH-203", "Lifejacket, adult automatic", 74.25, "16 in stock"),
    ("CH-240", "Water pump impeller", 28.65, "out of stock, delivery due Wednesday"),
    ("CH-266", "Mooring rope, 10 m", 23.75, "19 in stock"),
]


@tool
def shop_stock(item: str = "") -> str:
    """Look up chandlery items by name or part number. With no item, lists them all."""
    # Dropping a final s lets plurals match.
    words = [word.removesuffix("s") for word in item.lower().split()]
    found = [
        f"{code} {name}: £{price:.2f}, {stock}"
        for code, name, price, stock in STOCK
        if all(word in f"{code} {name}".lower() for word in words)
    ]
    names = "; ".join(row[1] for row in STOCK)
    return "\n".join(found) or f"Nothing matches {item}. We carry: {names}."
