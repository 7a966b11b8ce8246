"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

NOTES = {
    "J-5102": {"courier": "Swiftway", "boxes": 3, "consignment": "CN-88214"},
    "J-5153": {"courier": "Redline", "boxes": 7, "consignment": "CN-88367"},
}
TRACKING = {
    "CN-88214": "Delivered Monday at 11:42, signed for by R. Pickering.",
    "CN-88367": "Held at the Swindon depot after a failed delivery. Next attempt on Thursday.",
}


@tool
def delivery_note(job_number: str) -> dict | str:
    """Get the courier, box count and consignment number of a despatched job."""
    unknown = f"No delivery note for {job_number}. Job numbers look like J-5000."
    return NOTES.get(job_number.strip().upper(), unknown)


@tool
def track_consignment(consignment: str) -> str:
    """Get the courier's latest tracking for a consignment number."""
    unknown = f"No tracking for {consignment}. Consignment numbers look like CN-88000."
    return TRACKING.get(consignment.strip().upper(), unknown)
