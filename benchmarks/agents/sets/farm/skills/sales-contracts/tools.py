"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

CONTRACTS = [
    "SC-611: Harlow Mills, wheat, 150 t at £212/t, collection 2027-01-18",
    "SC-624: Copper Kettle Maltings, barley, 95 t at £238/t, collection 2027-02-11",
    "SC-637: Morning Bowl Foods, oats, 40 t at £193/t, collection 2027-03-05",
    "SC-642: Crispin Snacks, potatoes, 260 t at £305/t, collection 2027-01-26",
]


@tool
def find_contracts(buyer_or_crop: str = "") -> str:
    """List the open contracts, optionally only those for a buyer, a crop or a contract number."""
    found = [line for line in CONTRACTS if buyer_or_crop.strip().lower() in line.lower()]
    return "\n".join(found) or f"No contract matches {buyer_or_crop}."
