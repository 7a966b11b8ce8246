"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

PLAN = {
    "wheat": ("ammonium nitrate", 230),
    "barley": ("ammonium nitrate", 180),
    "potatoes": ("NPK blend", 650),
    "onions": ("calcium nitrate", 310),
    "beans": ("potash", 90),
}


@tool
def fertiliser_needed(crop: str, hectares: float) -> str:
    """Get the product and the total kilograms to spread on an area of a crop."""
    for name, (product, rate) in PLAN.items():
        if crop.strip().lower() in name:
            return f"{hectares:g} ha of {name}: {rate * hectares:g} kg of {product} ({rate} kg/ha)"
    return f"The plan has no {crop}. It covers {', '.join(PLAN)}."
