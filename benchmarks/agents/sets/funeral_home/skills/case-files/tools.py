"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("case", "deceased", "next_of_kin", "kin_phone", "arranger", "coffin_code")
CASES = [
    ("FH-2201", "Arthur Penrose", "Judith Carver", "07700 900126", "Malcolm", "CF-10"),
    ("FH-2207", "Edith Marlowe", "Simon Tate", "07700 900358", "Fiona", "CF-24"),
    ("FH-2214", "Stanley Okoro", "Adaeze Nwosu", "07700 900471", "Malcolm", "CF-31"),
    ("FH-2219", "Rosa Delgado", "Inés Romero", "07700 900593", "Harriet", "CF-46"),
    ("FH-2226", "Walter Finch", "Beverley Shaw", "07700 900742", "Fiona", "CF-10"),
]
TITLES = {"mr", "mrs", "ms", "miss"}


@tool
def find_case(query: str) -> list[dict] | str:
    """Find a case by its number, the name of the deceased or the name of the next of kin."""
    words = [word for word in query.lower().split() if word.rstrip(".") not in TITLES]
    found = [row for row in CASES if all(word in " ".join(row[:3]).lower() for word in words)]
    return [dict(zip(FIELDS, row, strict=True)) for row in found] or f"No case matches {query}."


@tool
def add_case_note(case_number: str, note: str) -> str:
    """Add a note to a case, by its number."""
    number = case_number.strip().upper()
    if number not in {row[0] for row in CASES}:
        raise ValueError(f"There is no case {case_number}. Case numbers look like FH-2200.")
    return f"Noted on {number}: {note}"
