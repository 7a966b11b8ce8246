"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

ROTA = {
    "monday": "Ewan Price from 06:30, Hattie Cole from 08:15",
    "tuesday": "Rosa Quintero from 06:45, Piotr Nowak from 07:30",
    "wednesday": "Ewan Price from 06:30, Rosa Quintero from 09:10",
    "thursday": "Piotr Nowak from 05:50",
    "friday": "Hattie Cole from 07:20, Ewan Price from 12:30",
    "saturday": "Rosa Quintero from 07:40",
    "sunday": "Hattie Cole from 08:25",
}
MOBILES = {
    "Ewan Price": "07700 900314",
    "Rosa Quintero": "07700 900527",
    "Piotr Nowak": "07700 900648",
    "Hattie Cole": "07700 900872",
}


@tool
def rota_for_day(day: str) -> str:
    """List who works on a day of the week, and when they start."""
    return ROTA.get(day.strip().lower(), "Give a day of the week, such as Monday.")


@tool
def worker_mobile(name: str) -> str:
    """Get a worker's mobile number."""
    found = [f"{who}: {number}" for who, number in MOBILES.items() if name.lower() in who.lower()]
    return "\n".join(found) or f"Nobody called {name} works here."
