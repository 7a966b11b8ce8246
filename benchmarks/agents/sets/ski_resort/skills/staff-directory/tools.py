"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("name", "department", "languages", "cell", "radio_channel")
STAFF = [
    ("Annika Solberg", "ski school", "English, Norwegian", "555-0114", 5),
    ("Mateo Quiroga", "ski school", "English, Spanish", "555-0127", 5),
    ("Chloe Dufresne", "ski school", "English, French", "555-0139", 5),
    ("Marisol Vega", "lifts", "English, Spanish", "555-0142", 2),
    ("Tyler Brandt", "lifts", "English", "555-0156", 3),
    ("Noor Haddad", "lifts", "English, Arabic", "555-0161", 3),
    ("Gus Lindgren", "lifts", "English", "555-0168", 2),
    ("Sam Reilly", "patrol", "English", "555-0173", 7),
    ("Bea Castellano", "patrol", "English, Italian", "555-0185", 7),
    ("Lars Eklund", "patrol", "English, Swedish", "555-0198", 9),
]


@tool
def find_employee(query: str) -> list[dict] | str:
    """Find employees by name, department or language."""
    words = query.lower().split()
    found = [row for row in STAFF if all(word in " ".join(row[:3]).lower() for word in words)]
    return [dict(zip(FIELDS, row, strict=True)) for row in found] or f"Nobody matches {query}."
