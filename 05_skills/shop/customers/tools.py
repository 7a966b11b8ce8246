"""Sample data: every name and figure is made up, and nothing is stored."""

from langchain_core.tools import tool

CUSTOMERS = {
    "Ana Silva": "555-0117, ana@example.com",
    "Bo Jensen": "555-0142, bo@example.org",
    "Chen Wei": "555-0186, wei@example.net",
}


@tool
def contact_details(name: str) -> str:
    """A customer's phone number and email address."""
    for known, details in CUSTOMERS.items():
        if name and name.lower() in known.lower():
            return f"[sample data] {known}: {details}"
    return f"There is no customer called {name}."
