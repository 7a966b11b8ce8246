"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

MACHINES = {
    "big tractor": {"hours": 3418, "next_service_at_hours": 3500, "driver": "Ewan Price"},
    "loader": {"hours": 5962, "next_service_at_hours": 6250, "driver": "Rosa Quintero"},
    "combine": {"hours": 1274, "next_service_at_hours": 1450, "driver": "Piotr Nowak"},
    "sprayer": {"hours": 887, "next_service_at_hours": 950, "driver": "Hattie Cole"},
    "baler": {"hours": 649, "next_service_at_hours": 800, "driver": "Ewan Price"},
}


def _machine(name):
    name = name.strip().lower()
    return next((known for known in MACHINES if name in known or known in name), None)


@tool
def machine_status(machine: str) -> dict | str:
    """Get a machine's hours, its next service and who drives it."""
    known = _machine(machine)
    if known is None:
        return f"No machine called {machine}. We have: {', '.join(MACHINES)}."
    return {"machine": known, **MACHINES[known]}


@tool
def report_fault(machine: str, fault: str) -> str:
    """Put a fault on the workshop's list."""
    if _machine(machine) is None:
        raise ValueError(f"No machine called {machine}. We have: {', '.join(MACHINES)}.")
    return f"Workshop ticket W-88 opened for the {_machine(machine)}: {fault}"
