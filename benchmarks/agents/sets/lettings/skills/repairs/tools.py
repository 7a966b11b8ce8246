"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

JOBS = [
    "R-518, 82 Kiln Lane: boiler losing pressure. Assigned to Redfern Heating, due Wednesday",
    "R-523, 15 Station Mews: bathroom fan dead. Assigned to Brightwire, waiting for a part",
    "R-527, 3 Chapel Yard: gutter overflowing. Assigned to Topline Roofing, due Friday",
]


@tool
def open_repairs(query: str = "") -> str:
    """List open repair jobs, optionally only those for an address or a job number."""
    found = [job for job in JOBS if query.strip().lower() in job.lower()]
    return "\n".join(found) or f"No open repairs match {query}."


@tool
def log_repair(address: str, problem: str) -> str:
    """Log a new repair job at a property."""
    return f"Logged job R-531 at {address}: {problem}"
