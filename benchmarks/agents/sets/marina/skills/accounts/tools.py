"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

ACCOUNTS = {
    "M-4102": {"annual_fee_gbp": 3290, "balance_due_gbp": 0, "days_overdue": 0},
    "M-4137": {"annual_fee_gbp": 4060, "balance_due_gbp": 218, "days_overdue": 0},
    "M-4165": {"annual_fee_gbp": 2765, "balance_due_gbp": 1384, "days_overdue": 47},
    "M-4188": {"annual_fee_gbp": 4445, "balance_due_gbp": 571, "days_overdue": 0},
    "M-4219": {"annual_fee_gbp": 3605, "balance_due_gbp": 96, "days_overdue": 0},
}


@tool
def account_summary(account_number: str) -> dict | str:
    """Get an account's annual mooring fee, balance due and days overdue."""
    return ACCOUNTS.get(account_number.strip().upper(), f"Unknown account {account_number}.")


@tool
def overdue_accounts() -> list[str]:
    """List the accounts that are past their payment date."""
    return [
        f"{number} owes £{row['balance_due_gbp']}, {row['days_overdue']} days overdue"
        for number, row in ACCOUNTS.items()
        if row["days_overdue"]
    ]
