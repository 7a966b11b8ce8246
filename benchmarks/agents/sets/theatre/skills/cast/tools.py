"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

CAST = [
    ("The Salt Orchard", "Widow Crane", "Odile Farrant", "07700 900316", "Bryony Tasker"),
    ("The Salt Orchard", "Magistrate", "Kwame Ashdown", "07700 900482", "Felix Orrell"),
    ("Paper Moths", "Iris", "Suniti Marlowe", "07700 900759", "Carys Denholm"),
    ("Captain Turnip", "Pirate Cook", "Rufus Pellow", "07700 900127", "Ivo Lindqvist"),
    ("Last Tram Home", "Conductor", "Anton Brierley", "07700 900893", "Jonah Quill"),
]


@tool
def find_cast(query: str = "") -> str:
    """Look up cast members by show, role or name."""
    rows = [
        f"{show}: {role} is played by {actor} ({phone}). Understudy: {understudy}"
        for show, role, actor, phone, understudy in CAST
    ]
    found = [row for row in rows if query.strip().lower() in row.lower()]
    return "\n".join(found) or f"No cast members match {query}."
