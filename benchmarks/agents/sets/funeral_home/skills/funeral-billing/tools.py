"""Sample data: every name and figure here is made up, and nothing is stored."""

from typing import Literal

from langchain_core.tools import tool

BILLS = {
    "FH-2201": {"total_gbp": 3980, "paid_gbp": 3980},
    "FH-2207": {"total_gbp": 4715, "paid_gbp": 1500},
    "FH-2214": {"total_gbp": 6240, "paid_gbp": 2375},
    "FH-2219": {"total_gbp": 4490, "paid_gbp": 3100},
    "FH-2226": {"total_gbp": 3565, "paid_gbp": 820},
}
PACKAGES = {"direct cremation": 1295, "cremation with service": 2460, "burial": 2830}
LIMOUSINE = 215


def _bill(case_number: str) -> dict:
    bill = BILLS.get(case_number.strip().upper())
    if bill is None:
        raise ValueError(f"There is no bill for {case_number}. Case numbers look like FH-2200.")
    return {**bill, "outstanding_gbp": bill["total_gbp"] - bill["paid_gbp"]}


@tool
def case_bill(case_number: str) -> dict:
    """Get the total, paid and outstanding amounts on a case, by its number."""
    return _bill(case_number)


@tool
def take_payment(case_number: str, amount_gbp: float) -> str:
    """Record a payment received towards a case's bill."""
    owed = _bill(case_number)["outstanding_gbp"]
    if not 0 < amount_gbp <= owed:
        raise ValueError(f"A payment must be above zero and at most the £{owed} outstanding.")
    return f"Recorded £{amount_gbp:.2f} on {case_number}. £{owed - amount_gbp:.2f} is left to pay."


@tool
def estimate_funeral(
    package: Literal["direct cremation", "cremation with service", "burial"], limousines: int = 0
) -> str:
    """Estimate our charges for a funeral package, with any limousines."""
    if limousines < 0:
        raise ValueError("The number of limousines cannot be negative.")
    return f"{package}, {limousines} limousines: £{PACKAGES[package] + limousines * LIMOUSINE}"
