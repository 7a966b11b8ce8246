"""Sample data: every name and figure is made up, and nothing is stored."""

from langchain_core.tools import tool

JOBS = {
    101: "owner Ana Silva, new chain, ready now",
    102: "owner Bo Jensen, straighten the rear wheel, ready on Friday",
    103: "owner Chen Wei, full service, ready on Wednesday",
}


@tool
def repair_status(ticket: int) -> str:
    """The owner, the work and the date of a repair, by its ticket number."""
    if ticket not in JOBS:
        return f"There is no ticket {ticket}."
    return f"[sample data] Ticket {ticket}: {JOBS[ticket]}"
