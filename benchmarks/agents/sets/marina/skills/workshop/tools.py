"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

JOBS = [
    "W-306, Tamarisk: gelcoat repair to the bow. With Priya, final polish left",
    "W-311, Morning Star: engine overheating. With Gareth, waiting for part CH-240",
    "W-315, Blue Heron: replace the standing rigging. With Tomasz, quote sent to the owner",
]


@tool
def open_jobs(query: str = "") -> str:
    """List open workshop jobs, optionally only those for a boat, job number or fitter."""
    found = [job for job in JOBS if query.strip().lower() in job.lower()]
    return "\n".join(found) or f"No open jobs match {query}."


@tool
def raise_job(boat: str, work: str) -> str:
    """Raise a new workshop job on a boat."""
    return f"Raised job W-319 on {boat}: {work}"
