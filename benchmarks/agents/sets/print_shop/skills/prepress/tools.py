"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

PROOFS = {
    "J-5102": {"proof": "approved by Miriam Okafor", "artwork_file": "ART-688"},
    "J-5117": {"proof": "approved by Luca Ferraro", "artwork_file": "ART-702"},
    "J-5124": {"proof": "sent, waiting for Graham Pell to approve", "artwork_file": "ART-715"},
    "J-5131": {"proof": "approved by Sonia Marsh", "artwork_file": "ART-729"},
    "J-5146": {"proof": "not sent, artwork failed preflight", "artwork_file": "ART-743"},
    "J-5153": {"proof": "approved by Neil Sandford", "artwork_file": "ART-756"},
}
REPORTS = {
    "ART-688": "Passed.",
    "ART-702": "Passed with a warning: the font Garamond is not embedded.",
    "ART-715": "Passed with a warning: no bleed on page 14.",
    "ART-729": "Passed.",
    "ART-743": "Failed: the main photo is only 96 dpi.",
    "ART-756": "Passed.",
}


@tool
def proof_status(job_number: str) -> dict | str:
    """Get the state of a job's proof and the id of its artwork file."""
    unknown = f"No proof for {job_number}. Job numbers look like J-5000."
    return PROOFS.get(job_number.strip().upper(), unknown)


@tool
def preflight_report(artwork_id: str) -> str:
    """Get the errors and warnings that preflight found in an artwork file."""
    unknown = f"No report for {artwork_id}. Artwork ids look like ART-600."
    return REPORTS.get(artwork_id.strip().upper(), unknown)
