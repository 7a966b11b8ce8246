"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("reference", "tenant", "address", "landlord", "deposit_gbp", "ends")
TENANCIES = [
    ("T-3041", "Grace Mbeki", "9 Birch Road", "Alan Frost", 1275, "2027-04-30"),
    ("T-3058", "Omar Haddad", "15 Station Mews", "Ruth Calloway", 1040, "2027-08-14"),
    ("T-3066", "Lucia Ferrer", "82 Kiln Lane", "Alan Frost", 1615, "2027-11-19"),
    ("T-3079", "Tom Whitlock", "3 Chapel Yard", "Ines Duarte", 890, "2027-02-28"),
]


@tool
def find_tenancy(query: str) -> list[dict] | str:
    """Find a tenancy by the tenant's name, the address or the tenancy reference."""
    found = [row for row in TENANCIES if query.strip().lower() in " ".join(row[:4]).lower()]
    return [dict(zip(FIELDS, row, strict=True)) for row in found] or f"No tenancy matches {query}."
