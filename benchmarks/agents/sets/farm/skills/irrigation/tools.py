"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

PROBES = {"long meadow": 36, "church piece": 17, "top acre": 28, "brook side": 21, "forty oaks": 43}


@tool
def soil_moisture(field: str) -> str:
    """Read the soil moisture probe in a field, by the field's name."""
    reading = PROBES.get(field.strip().lower())
    if reading is None:
        return f"There is no probe in a field named {field}."
    return f"{field}: {reading}% ({'dry, needs water' if reading < 25 else 'moist enough'})"


@tool
def start_irrigation(field: str, minutes: int) -> str:
    """Water a field for a number of minutes."""
    if field.strip().lower() not in PROBES:
        raise ValueError(f"There is no field named {field}.")
    return f"Irrigation started in {field} for {minutes} minutes."
