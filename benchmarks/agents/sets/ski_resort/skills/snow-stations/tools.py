"""Sample data: every name and figure here is made up, and nothing is stored."""

from langchain_core.tools import tool

READINGS = {
    "SN-1": {"base_depth_cm": 64, "overnight_snow_cm": 6, "wind_kmh": 9},
    "SN-2": {"base_depth_cm": 118, "overnight_snow_cm": 14, "wind_kmh": 22},
    "SN-3": {"base_depth_cm": 207, "overnight_snow_cm": 31, "wind_kmh": 53},
    "SN-4": {"base_depth_cm": 163, "overnight_snow_cm": 26, "wind_kmh": 38},
}


@tool
def station_reading(station_id: str) -> dict | str:
    """Get the base depth, overnight snowfall and wind at a snow station."""
    unknown = f"Unknown station {station_id}. Stations: {', '.join(READINGS)}."
    return READINGS.get(station_id.strip().upper(), unknown)
