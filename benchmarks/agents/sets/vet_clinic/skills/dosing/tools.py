"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

# Not for treating animals.
FORMULARY = {
    "meloxicam": (0.1, "once a day"),
    "gabapentin": (10, "every 12 hours"),
    "amoxicillin": (12.5, "every 12 hours"),
    "maropitant": (2, "once a day"),
}


@tool
def calculate_dose(drug: str, weight_kg: float) -> str:
    """Calculate the dose of a drug in mg for a body weight in kg."""
    if drug.lower() not in FORMULARY:
        return f"{drug} is not in the formulary, which has {', '.join(FORMULARY)}."
    per_kg, how_often = FORMULARY[drug.lower()]
    return f"{drug} for {weight_kg:g} kg: {per_kg * weight_kg:g} mg {how_often}"
