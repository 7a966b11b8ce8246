"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

COSTUMES = {
    "C-131": "black mourning dress for Widow Crane, size 14, on rail 17",
    "C-140": "scarlet robe for the Magistrate, chest 42, on rail 31",
    "C-152": "yellow raincoat for Iris, size 10, at Spindle's dry cleaners",
    "C-166": "striped apron for the Pirate Cook, one size, on rail 24",
    "C-178": "navy uniform jacket for the Conductor, chest 38, on rail 29",
}


@tool
def find_costume(query: str = "") -> str:
    """Find costumes by character, garment or costume number, with their size and location."""
    rows = [f"{number}: {details}" for number, details in COSTUMES.items()]
    found = [row for row in rows if all(word in row.lower() for word in query.lower().split())]
    return "\n".join(found) or f"No costumes match {query}."


@tool
def request_alteration(costume_id: str, work: str) -> str:
    """Ask wardrobe to alter or mend a costume, given its number, such as C-140."""
    number = costume_id.strip().upper()
    if number not in COSTUMES:
        raise ValueError(f"Unknown costume {costume_id}.")
    return f"Request A-58 sent to wardrobe for {number}: {work}"
