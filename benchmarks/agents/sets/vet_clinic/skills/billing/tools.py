"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

UNPAID = {
    "INV-2207": ("Hugh Brennan", "thyroid panel", 146.75),
    "INV-2231": ("Wen Zhao", "dental cleaning", 318.25),
    "INV-2248": ("Daniel Reyes", "kidney profile", 92.45),
    "INV-2252": ("Sofia Lindgren", "ultrasound", 237.65),
}


@tool
def unpaid_invoices(owner_name: str) -> str:
    """List a client's unpaid invoices."""
    words = set(owner_name.lower().split())
    lines = [
        f"{number}: {owner}, {item}, ${amount:.2f}"
        for number, (owner, item, amount) in UNPAID.items()
        if words & set(owner.lower().split())
    ]
    return "\n".join(lines) or f"No unpaid invoices for a client named {owner_name}."


@tool
def record_payment(invoice_number: str, amount: float) -> str:
    """Record a payment against an invoice."""
    if invoice_number.upper() not in UNPAID:
        raise ValueError(f"No unpaid invoice {invoice_number}.")
    left = UNPAID[invoice_number.upper()][2] - amount
    return f"Recorded ${amount:.2f} on {invoice_number}. ${left:.2f} is left to pay."
