"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

LEDGER = {
    "T-3041": {"monthly_rent": 1105, "last_paid": "2026-12-01", "arrears": 0},
    "T-3058": {"monthly_rent": 905, "last_paid": "2026-12-03", "arrears": 0},
    "T-3066": {"monthly_rent": 1395, "last_paid": "2026-12-02", "arrears": 0},
    "T-3079": {"monthly_rent": 775, "last_paid": "2026-10-06", "arrears": 1550},
}


@tool
def rent_statement(tenancy_ref: str) -> dict | str:
    """Get a tenancy's monthly rent, last payment date and arrears, in pounds."""
    return LEDGER.get(tenancy_ref.strip().upper(), f"Unknown tenancy reference {tenancy_ref}.")


@tool
def list_arrears() -> list[str]:
    """List the tenancies that are behind with the rent."""
    return [f"{ref} owes £{row['arrears']}" for ref, row in LEDGER.items() if row["arrears"]]
