"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

LEDGER = {
    "AC-204": {"owed_gbp": 312.75, "credit_limit_gbp": 1500, "on_stop": False},
    "AC-219": {"owed_gbp": 186.45, "credit_limit_gbp": 750, "on_stop": False},
    "AC-233": {"owed_gbp": 2947, "credit_limit_gbp": 8500, "on_stop": False},
    "AC-248": {"owed_gbp": 1673, "credit_limit_gbp": 4200, "on_stop": False},
    "AC-261": {"owed_gbp": 58.25, "credit_limit_gbp": 350, "on_stop": False},
    "AC-277": {"owed_gbp": 1129, "credit_limit_gbp": 950, "on_stop": True},
}


@tool
def credit_position(account_code: str) -> dict | str:
    """Get what an account owes, its credit limit and whether it is on stop."""
    unknown = f"Unknown account {account_code}. Account codes look like AC-200."
    return LEDGER.get(account_code.strip().upper(), unknown)


@tool
def accounts_on_stop() -> list[str]:
    """List the accounts that may not place new orders."""
    return [f"{code} owes £{row['owed_gbp']}" for code, row in LEDGER.items() if row["on_stop"]]
