"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("job", "customer", "title", "stage", "due", "paper_code", "quantity")
JOBS = [
    ("J-5102", "Harlow Dental", "Appointment cards", "despatched", "Monday", "PS-35", 2500),
    ("J-5117", "Copper Kettle Cafe", "Menus", "finishing", "Wednesday", "PS-41", 450),
    ("J-5124", "Northgate Academy", "Prospectus", "prepress", "Friday", "PS-17", 1800),
    ("J-5131", "Bramley Estates", "Leaflets", "queued for press", "Thursday", "PS-13", 12000),
    ("J-5146", "Riverside Choir", "Concert posters", "prepress", "Thursday", "PS-58", 160),
    ("J-5153", "Oakfield Garage", "Invoice pads", "despatched", "Tuesday", "PS-62", 75),
]


@tool
def find_job(query: str = "") -> list[dict] | str:
    """Find jobs by number, customer, title, stage or due weekday. With no query, lists them all."""
    words = [word.removesuffix("'s") for word in query.lower().split()]
    found = [row for row in JOBS if all(word in " ".join(row[:5]).lower() for word in words)]
    if not found:
        return f"No job matches {query}. Search by job number, customer, title, stage or due day."
    return [dict(zip(FIELDS, row, strict=True)) for row in found]


@tool
def hold_job(job_number: str, reason: str = "") -> str:
    """Put a job on hold by its number, so that no more work is done on it."""
    number = job_number.strip().upper()
    if number not in {row[0] for row in JOBS}:
        raise ValueError(f"There is no job {job_number}. Job numbers look like J-5000.")
    return f"{number} is on hold. Reason: {reason or 'none given'}"
