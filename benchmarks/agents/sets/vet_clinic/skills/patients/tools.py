"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

PATIENTS = {
    "biscuit": ("dog", "beagle", 6, 13.4, "penicillin", "Marta Okafor"),
    "luna": ("cat", "Siamese", 11, 3.8, "none known", "Daniel Reyes"),
    "clover": ("rabbit", "mini lop", 2, 1.7, "none known", "Priya Nair"),
    "tank": ("dog", "mastiff", 4, 62.5, "chicken", "Hugh Brennan"),
    "mochi": ("cat", "ragdoll", 3, 5.2, "none known", "Wen Zhao"),
    "pepper": ("dog", "border collie", 9, 18.6, "sulfa drugs", "Sofia Lindgren"),
}
FIELDS = ("species", "breed", "age_years", "weight_kg", "allergies", "owner")


@tool
def find_patient(name: str) -> dict | str:
    """Get a pet's record by the pet's name."""
    row = PATIENTS.get(name.strip().lower())
    if row is None:
        return f"No patient named {name}."
    return {"name": name.title(), **dict(zip(FIELDS, row, strict=True))}
