"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

FUELS = {
    "diesel": {"price_per_litre_gbp": 1.47, "litres_in_tank": 5830},
    "petrol": {"price_per_litre_gbp": 1.92, "litres_in_tank": 740},
}


@tool
def fuel_status(fuel: str) -> dict | str:
    """Get the pump price and tank level of diesel or petrol."""
    return FUELS.get(fuel.strip().lower(), f"No {fuel} here. Fuels: {', '.join(FUELS)}.")


@tool
def record_fuel_sale(boat: str, fuel: str, litres: float) -> str:
    """Record a sale of diesel or petrol to a boat."""
    row = FUELS.get(fuel.strip().lower())
    if row is None:
        raise ValueError(f"No {fuel} here. Fuels: {', '.join(FUELS)}.")
    if litres <= 0:
        raise ValueError("The litres must be more than zero.")
    return f"Recorded {litres:g} L of {fuel} for {boat}: £{litres * row['price_per_litre_gbp']:.2f}"
