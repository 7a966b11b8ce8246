"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

MISSING = {
    "FH-2201": None,
    "FH-2207": None,
    "FH-2214": None,
    "FH-2219": None,
    "FH-2226": "the certificate for burial (green form), awaited from the Ashbourne registrar",
}


@tool
def paperwork_status(case_number: str = "") -> str:
    """Get the forms missing on a case, or with no number, on every case that lacks any."""
    number = case_number.strip().upper()
    if not number:
        return "\n".join(f"{case} lacks {form}" for case, form in MISSING.items() if form)
    if number not in MISSING:
        return f"There is no case {case_number}. Case numbers look like FH-2200."
    return f"{number} lacks {MISSING[number]}" if MISSING[number] else f"{number} is complete."
