"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("incident", "what", "trail", "status", "patroller", "pass")
INCIDENTS = [
    ("IN-905", "Knee injury", "Larkspur", "closed", "Sam Reilly", "P-70348"),
    ("IN-912", "Collision with a sign", "Meadow Lane", "closed", "Bea Castellano", "P-70462"),
    ("IN-917", "Ducked a closure rope", "Ravens Drop", "closed", "Sam Reilly", "P-70574"),
    ("IN-923", "Fallen tree", "Corkscrew", "open", "Lars Eklund", None),
]


@tool
def patrol_incidents(query: str = "") -> list[dict] | str:
    """Find incidents by number, a word of the report, run or status. No query lists them all."""
    words = query.lower().split()
    found = [row for row in INCIDENTS if all(word in " ".join(row[:4]).lower() for word in words)]
    if not found:
        return f"No incident matches {query}. Reports: {'; '.join(row[1] for row in INCIDENTS)}."
    return [dict(zip(FIELDS, row, strict=True)) for row in found]
