"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("deceased", "tribute", "florist", "arrives")
ORDERS = [
    ("Arthur Penrose", "Wreath of red carnations", "Posy Corner", "Monday 08:20"),
    ("Edith Marlowe", "Spray of sweet peas", "Wild Stem", "Tuesday 09:05"),
    ("Stanley Okoro", "GRANDAD in chrysanthemums", "Bloomfields", "Wednesday 11:30"),
    ("Rosa Delgado", "Cross of white lilies", "Posy Corner", "Thursday 07:55"),
    ("Walter Finch", "Sheaf of sunflowers", "Wild Stem", "Friday 12:10"),
]
FLORISTS = {
    "Posy Corner": "01632 960284",
    "Wild Stem": "01632 960417",
    "Bloomfields": "01632 960859",
}
TITLES = {"mr", "mrs", "ms", "miss"}


@tool
def flower_orders(query: str = "") -> list[dict] | str:
    """Find flower orders by the name of the deceased, the flowers or the florist."""
    words = [word for word in query.lower().split() if word.rstrip(".") not in TITLES]
    found = [row for row in ORDERS if all(word in " ".join(row[:3]).lower() for word in words)]
    return [dict(zip(FIELDS, row, strict=True)) for row in found] or f"No order matches {query}."


@tool
def florist_phone(florist: str) -> str:
    """Get a florist's phone number by the shop's name."""
    wanted = florist.strip().lower()
    found = [f"{name}: {phone}" for name, phone in FLORISTS.items() if wanted in name.lower()]
    return "\n".join(found) or f"No florist matches {florist}. Florists: {', '.join(FLORISTS)}."
