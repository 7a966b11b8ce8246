"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

RECORDS = {
    "biscuit": "rabies given 2024-03-12, due 2027-03-12; DHPP given 2026-05-06, due 2027-05-06",
    "luna": "rabies given 2025-08-19, due 2028-08-19; FVRCP given 2026-08-21, due 2027-08-21",
    "clover": "RHDV2 given 2025-10-02, due 2026-10-02 (overdue)",
    "tank": "rabies given 2026-06-23, due 2029-06-23; DHPP given 2026-06-23, due 2027-06-23",
    "mochi": "rabies given 2026-02-17, due 2029-02-17; FVRCP given 2026-04-14, due 2027-04-14",
    "pepper": "rabies given 2025-01-28, due 2028-01-28; leptospirosis due 2026-09-15 (overdue)",
}


@tool
def vaccination_record(pet_name: str) -> str:
    """Get the vaccines that a pet has had and their due dates."""
    return RECORDS.get(pet_name.strip().lower(), f"No vaccination record for {pet_name}.")


@tool
def overdue_vaccinations() -> list[str]:
    """List the pets that have an overdue vaccine."""
    return [f"{pet.title()}: {record}" for pet, record in RECORDS.items() if "overdue" in record]
