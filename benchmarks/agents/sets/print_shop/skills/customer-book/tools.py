"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FIELDS = ("customer", "contact", "account", "phone", "sales_rep")
CUSTOMERS = [
    ("Harlow Dental", "Miriam Okafor", "AC-204", "01632 960118", "Stuart"),
    ("Copper Kettle Cafe", "Luca Ferraro", "AC-219", "01632 960245", "Bernadette"),
    ("Northgate Academy", "Joan Whitlock", "AC-233", "01632 960372", "Stuart"),
    ("Bramley Estates", "Tariq Hussain", "AC-248", "01632 960509", "Yvonne"),
    ("Riverside Choir", "Peggy Lowther", "AC-261", "01632 960636", "Bernadette"),
    ("Oakfield Garage", "Neil Sandford", "AC-277", "01632 960763", "Stuart"),
]


@tool
def find_customer(query: str) -> list[dict] | str:
    """Find a customer by business name, contact name or account code."""
    words = query.lower().split()
    found = [row for row in CUSTOMERS if all(word in " ".join(row[:3]).lower() for word in words)]
    rows = [dict(zip(FIELDS, row, strict=True)) for row in found]
    return rows or f"No customer matches {query}."
