"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

VIEWINGS = {
    "V-204": "Tuesday 10:15, 4 Weaver Court, applicant Nadia Petrov",
    "V-209": "Wednesday 17:45, 27 Canal Wharf, applicant Joel Marsh",
    "V-213": "Thursday 12:20, 60 Tanner Street, applicant Keiko Sato",
    "V-217": "Saturday 09:35, 12 Larch Avenue, applicant Ben Adeyemi",
}


@tool
def list_viewings(query: str = "") -> str:
    """List this week's viewings, optionally only those for a weekday, address or applicant."""
    lines = [f"{number}: {details}" for number, details in VIEWINGS.items()]
    found = [line for line in lines if query.strip().lower() in line.lower()]
    return "\n".join(found) or f"No viewings match {query}."


@tool
def cancel_viewing(viewing_id: str) -> str:
    """Cancel a viewing by its id."""
    if viewing_id.upper() not in VIEWINGS:
        raise ValueError(f"There is no viewing {viewing_id}.")
    return f"Cancelled {viewing_id}: {VIEWINGS[viewing_id.upper()]}"
