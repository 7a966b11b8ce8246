"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("deceased", "day", "venue", "officiant", "time", "hearse")
FUNERALS = [
    ("Arthur Penrose", "Monday", "Elmhurst Crematorium", "Rev Alison Bright", "10:30", "V-1"),
    ("Edith Marlowe", "Tuesday", "St Aidan's Church", "Canon Peter Voss", "11:15", "V-2"),
    ("Stanley Okoro", "Wednesday", "Bethel Hall", "Pastor Femi Lawal", "13:45", "V-1"),
    ("Rosa Delgado", "Thursday", "Holy Cross Church", "Father Liam Doyle", "09:40", "V-2"),
    ("Walter Finch", "Friday", "Larch Wood Burial Ground", "Nina Groves", "14:20", "V-3"),
]
VENUES = {
    "Elmhurst Crematorium": {"seats": 96, "parking_spaces": 55, "address": "Kiln Road"},
    "St Aidan's Church": {"seats": 180, "parking_spaces": 12, "address": "Glebe Lane"},
    "Bethel Hall": {"seats": 265, "parking_spaces": 38, "address": "Canal Street"},
    "Holy Cross Church": {"seats": 140, "parking_spaces": 27, "address": "Priory Walk"},
    "Larch Wood Burial Ground": {"seats": 48, "parking_spaces": 22, "address": "Drovers Way"},
}
TITLES = {"mr", "mrs", "ms", "miss"}


@tool
def find_funerals(query: str = "") -> list[dict] | str:
    """Find funerals by the deceased's name, weekday, venue or officiant. No query lists all."""
    words = [word for word in query.lower().split() if word.rstrip(".") not in TITLES]
    found = [row for row in FUNERALS if all(word in " ".join(row[:4]).lower() for word in words)]
    return [dict(zip(FIELDS, row, strict=True)) for row in found] or f"No funeral matches {query}."


@tool
def venue_details(venue: str) -> dict | str:
    """Get the seats, parking and address of a church, crematorium or burial ground."""
    found = {name: row for name, row in VENUES.items() if venue.strip().lower() in name.lower()}
    return found or f"No venue matches {venue}. Venues: {', '.join(VENUES)}."
