"""The ten-city comparison of lesson 4.4, which benchmarks/toolbox.py also runs."""

from langchain_core.tools import ToolException, tool

_CELSIUS = {
    "Oslo": 4.0,
    "Rome": 19.0,
    "Cairo": 24.0,
    "Lima": 22.0,
    "Tokyo": 11.0,
    "Paris": 9.0,
    "Perth": 31.0,
    "Delhi": 21.0,
    "Quito": 14.0,
    "Dubai": 27.0,
}
CITIES = list(_CELSIUS)
ONE_BY_ONE = "Call temperature for each city in turn. After the last one, answer in one sentence."
QUESTION = f"Which of these cities is warmest now? {', '.join(CITIES)}"


@tool
def temperature(city: str) -> float:
    """A city's temperature now, in Celsius (sample data)."""
    if city not in _CELSIUS:
        raise ToolException(f"The sample data has no city {city!r}.")
    return _CELSIUS[city]


temperature.handle_tool_error = True
