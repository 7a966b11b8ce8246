"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

HERD = {
    "4172": "Buttercup, Hereford, 612 kg, in the north paddock, due to calve 2027-03-14",
    "4185": "Maple, Angus, 547 kg, in the river paddock, due to calve 2027-04-22",
    "4190": "Duchess, Charolais, 703 kg, in the orchard paddock, not in calf",
    "4206": "Fern, Dexter, 338 kg, in the calving shed, due to calve 2027-01-09",
}


def _tag(animal):
    words = animal.lower().split()
    known = ((tag, record.split(",")[0].lower()) for tag, record in HERD.items())
    return next((tag for tag, name in known if tag in words or name in words), None)


@tool
def cow_record(tag_or_name: str) -> str:
    """Get a cow's breed, weight, whereabouts and calving date."""
    tag = _tag(tag_or_name)
    return f"Tag {tag}: {HERD[tag]}" if tag else f"No animal {tag_or_name} in the register."


@tool
def move_cow(tag_or_name: str, destination: str) -> str:
    """Record that a cow has been moved to another paddock or shed."""
    tag = _tag(tag_or_name)
    if tag is None:
        raise ValueError(f"No animal {tag_or_name} in the register.")
    return f"Recorded: {tag} moved to {destination}."
