"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

KEYS = {
    "9 birch road": "in the cabinet on hook 23",
    "15 station mews": "in the cabinet on hook 41",
    "82 kiln lane": "signed out to Redfern Heating",
    "3 chapel yard": "in the cabinet on hook 16",
    "4 weaver court": "signed out to Megan Pryce",
    "27 canal wharf": "in the cabinet on hook 38",
    "12 larch avenue": "in the cabinet on hook 52",
    "60 tanner street": "in the cabinet on hook 29",
}


def _property(address):
    return next((known for known in KEYS if address.strip().lower() in known), None)


@tool
def locate_keys(address: str) -> str:
    """Say where the keys to a property are."""
    known = _property(address)
    return f"The keys to {known.title()} are {KEYS[known]}." if known else f"No keys for {address}."


@tool
def sign_out_keys(address: str, person: str) -> str:
    """Record that someone has taken the keys to a property."""
    known = _property(address)
    if known is None:
        raise ValueError(f"No keys for {address}.")
    return f"The keys to {known.title()} are now signed out to {person}."
