"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FREE = {
    "monday": {"09:20": "Dr Amari", "15:40": "Dr Holt"},
    "tuesday": {"11:10": "Dr Holt"},
    "wednesday": {},
    "thursday": {"08:50": "Dr Amari", "14:30": "Dr Vance"},
    "friday": {"10:40": "Dr Vance", "16:15": "Dr Amari"},
}


@tool
def free_slots(day: str) -> str:
    """List the free appointment times on a weekday, such as Monday."""
    slots = FREE.get(day.strip().lower())
    if slots is None:
        return "Give a day from Monday to Friday."
    return ", ".join(f"{time} with {vet}" for time, vet in slots.items()) or "Fully booked."


@tool
def book_appointment(pet_name: str, day: str, time: str) -> str:
    """Book a pet into a free slot. The day is a weekday and the time is HH:MM."""
    vet = FREE.get(day.strip().lower(), {}).get(time.strip().zfill(5))
    if vet is None:
        raise ValueError(f"{day} at {time} is not a free slot.")
    return f"Booked {pet_name} on {day} at {time} with {vet}. Reference AP-7316."
