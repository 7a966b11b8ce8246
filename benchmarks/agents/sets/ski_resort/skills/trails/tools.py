"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("trail", "difficulty", "lift", "snow_station", "groomed")
TRAILS = [
    ("Meadow Lane", "green", "Bunny Carpet", "SN-1", "05:20"),
    ("Larkspur", "blue", "Eagle Express", "SN-2", "03:35"),
    ("Coyote Gulch", "blue", "Timber Chair", "SN-2", "02:50"),
    ("Ravens Drop", "black", "Summit Gondola", "SN-3", "not groomed"),
    ("Corkscrew", "black", "Eagle Express", "SN-4", "04:15"),
]


@tool
def trail_report(query: str = "") -> list[dict] | str:
    """Find runs by name, difficulty or lift. With no query, lists them all."""
    words = query.lower().replace("'", "").split()
    found = [row for row in TRAILS if all(word in " ".join(row[:3]).lower() for word in words)]
    if not found:
        return f"No run matches {query}. Runs: {', '.join(row[0] for row in TRAILS)}."
    return [dict(zip(FIELDS, row, strict=True)) for row in found]


@tool
def close_trail(trail: str, reason: str = "") -> str:
    """Close a run to the public, by its name."""
    names = {row[0].lower(): row[0] for row in TRAILS}
    name = names.get(trail.strip().lower().replace("'", ""))
    if name is None:
        raise ValueError(f"There is no run {trail}. Runs: {', '.join(names.values())}.")
    return f"{name} is closed. Reason: {reason or 'none given'}"
