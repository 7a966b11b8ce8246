"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("boat", "owner", "berth", "account", "phone", "length_m", "insured_until")
BOATS = [
    ("Kittiwake", "Helen Strand", "A12", "M-4102", "07700 900314", 9.4, "2027-05-18"),
    ("Sea Holly", "Rajiv Menon", "B27", "M-4137", "07700 900652", 11.6, "2027-08-23"),
    ("Morning Star", "Colin Ashby", "C19", "M-4165", "07700 900487", 7.9, "2027-03-14"),
    ("Tamarisk", "Elena Vidal", "B33", "M-4188", "07700 900829", 12.7, "2027-10-26"),
    ("Blue Heron", "Owen Tregear", "A21", "M-4219", "07700 900173", 10.3, "2027-07-29"),
]


@tool
def find_boat(query: str) -> list[dict] | str:
    """Find a resident boat by its name, owner, berth or account number."""
    found = [row for row in BOATS if query.strip().lower() in " ".join(row[:4]).lower()]
    return [dict(zip(FIELDS, row, strict=True)) for row in found] or f"No boat matches {query}."
