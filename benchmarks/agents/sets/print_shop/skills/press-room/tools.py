"""Sample data: every name and figure here is made up, and nothing is stored."""

from typing import Literal

from langchain_core.tools import tool

Press = Literal["litho", "digital", "wide-format"]
PRESSES = {
    "litho": {"status": "running", "operator": "Dermot", "next_job": "J-5131"},
    "digital": {"status": "stopped, fault E-47", "operator": "Anjali", "next_job": "J-5124"},
    "wide-format": {"status": "idle", "operator": "Kwame", "next_job": "J-5146"},
}
FAULTS = {
    "E-12": "Double sheet at the feeder. Fan the stack and reload.",
    "E-29": "Waste toner bottle full. Fit an empty bottle.",
    "E-47": "Fuser overheated. Switch off and leave for 25 minutes before restarting.",
    "E-63": "Print head blocked. Run two cleaning cycles.",
}


@tool
def press_status(press: Press) -> dict:
    """Get a press's status, its operator and the number of the next job in its queue."""
    return {"press": press, **PRESSES[press]}


@tool
def explain_fault(code: str) -> str:
    """Get the meaning of a press fault code and how to clear it."""
    return FAULTS.get(code.strip().upper(), f"Unknown fault code {code}. Codes look like E-10.")


@tool
def call_engineer(press: Press, problem: str) -> str:
    """Log a call-out for the service engineer."""
    return f"Call-out logged for the {press} press: {problem}"
