"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

CLIENTS = {
    "Marta Okafor": "phone 555-0141, email m.okafor@example.org, 18 Alder Row",
    "Daniel Reyes": "phone 555-0177, email dreyes@example.net, 240 Quarry Street",
    "Priya Nair": "phone 555-0112, email priya.n@example.org, 7 Mill Lane",
    "Hugh Brennan": "phone 555-0168, email hughb@example.net, 93 Foundry Road",
    "Wen Zhao": "phone 555-0129, email wzhao@example.org, 51 Orchard Close",
    "Sofia Lindgren": "phone 555-0153, email sofia.l@example.net, 36 Harbor View",
}


def _client(name):
    words = name.lower().split()
    return next((full for full in CLIENTS if set(full.lower().split()) & set(words)), None)


@tool
def client_contact(owner_name: str) -> str:
    """Get a client's phone number, email and home address."""
    client = _client(owner_name)
    return f"{client}: {CLIENTS[client]}" if client else f"No client named {owner_name}."


@tool
def update_client_phone(owner_name: str, phone: str) -> str:
    """Replace the phone number on a client's record."""
    client = _client(owner_name)
    if client is None:
        raise ValueError(f"No client named {owner_name}.")
    return f"The phone number of {client} is now {phone}."
