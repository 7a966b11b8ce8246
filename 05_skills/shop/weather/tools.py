"""Sample data: every name and figure is made up, and nothing is stored."""

from langchain_core.tools import tool

FORECASTS = {"utrecht": "rain, 11 C", "ghent": "sun, 17 C", "bremen": "strong wind, 9 C"}


@tool
def forecast(town: str) -> str:
    """Tomorrow's weather in a town."""
    if town.lower() not in FORECASTS:
        return f"There is no forecast for {town}."
    return f"[sample data] {town} tomorrow: {FORECASTS[town.lower()]}"
