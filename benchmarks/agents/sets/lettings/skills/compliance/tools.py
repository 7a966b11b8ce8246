"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

CERTIFICATES = {
    "9 birch road": ("2027-06-11", "2029-03-08", "C (72)"),
    "15 station mews": ("2027-01-22", "2028-10-17", "D (61)"),
    "82 kiln lane": ("2027-09-16", "2030-05-27", "B (84)"),
    "3 chapel yard": ("2027-03-25", "2031-07-13", "E (47)"),
}


@tool
def property_certificates(address: str) -> dict | str:
    """Get a property's certificate expiry dates and its energy rating."""
    for known, (gas, electrical, epc) in CERTIFICATES.items():
        if address.strip().lower() in known:
            return {"gas_safety_expires": gas, "electrical_expires": electrical, "epc": epc}
    return f"No certificates on file for {address}."
