"""Open-Meteo: towns by name, and the weather."""

from typing import Any

from skillgraph.services.base import Answer
from skillgraph.services.http import HttpService
from skillgraph.services.maps import samples
from skillgraph.services.maps.places import Description, Place, Point, has_han, joined, words

GEOCODING = HttpService("Open-Meteo", "https://geocoding-api.open-meteo.com/v1")
FORECAST = HttpService("Open-Meteo", "https://api.open-meteo.com/v1")

# The WMO's weather codes, each range by its first number.
_SKIES = {
    0: "clear",
    1: "mainly clear",
    2: "partly cloudy",
    3: "overcast",
    45: "fog",
    51: "drizzle",
    56: "freezing drizzle",
    61: "light rain",
    63: "rain",
    65: "heavy rain",
    66: "freezing rain",
    71: "snow",
    80: "rain showers",
    85: "snow showers",
    95: "thunderstorm",
}
_COUNTRY_NICKNAMES = {"GB": "uk", "US": "usa"}


def towns(name: str, region: str = "") -> Answer[list[Place]]:
    """Places with a name like `name`, likeliest first, in `region` if one is given."""

    def parse(reply: Any) -> list[Place]:
        return [_place(found) for found in reply.get("results", []) if _lies_in(found, region)]

    params = {"name": name, "count": "20", "language": "zh" if has_han(name) else "en"}
    return GEOCODING.get("search", params, parse, lambda: samples.towns(name))


def weather(point: Point) -> Answer[Description]:
    params = {
        "latitude": f"{point.lat:.2f}",
        "longitude": f"{point.lon:.2f}",
        "current": "temperature_2m,relative_humidity_2m,wind_speed_10m,weather_code",
        "daily": "weather_code,temperature_2m_min,temperature_2m_max",
        "forecast_days": "3",
        "timezone": "auto",
    }
    return FORECAST.get("forecast", params, _report, lambda: samples.forecast(params))


def _lies_in(found: Any, region: str) -> bool:
    code = found.get("country_code", "")
    known = [found.get(key, "") for key in ("admin1", "admin2", "country")]
    text = " ".join(words(" ".join([*known, code, _COUNTRY_NICKNAMES.get(code, "")])))
    return all(word in (text if has_han(word) else text.split()) for word in words(region))


def _place(found: Any) -> Place:
    areas = [found.get(key) for key in ("admin1", "country")]
    return Place(
        found["name"],
        Point(lat=found["latitude"], lon=found["longitude"]),
        joined(*(area for area in areas if area != found["name"])),
        "Open-Meteo.com, GeoNames",
        int(found.get("population", 0)),
        found.get("timezone", ""),
    )


def _report(reply: Any) -> Description:
    now = reply["current"]
    readings = {
        "{:.0f} °C": now["temperature_2m"],
        "humidity {:.0f}%": now["relative_humidity_2m"],
        "wind {:.0f} km/h": now["wind_speed_10m"],
    }
    known = [form.format(value) for form, value in readings.items() if value is not None]
    lines = [f"Now: {joined(_sky(now['weather_code']), *known) or 'not reported'}"]
    if daily := reply.get("daily"):
        columns = daily["weather_code"], daily["temperature_2m_min"], daily["temperature_2m_max"]
        days = zip(("Today", "Tomorrow", "The day after"), *columns, strict=False)
        for day, code, low, high in days:
            span = "" if None in (low, high) else f"{round(low)} to {round(high)} °C"
            lines.append(f"{day}: {joined(_sky(code), span) or 'not reported'}")
    return Description(tuple(lines), "Open-Meteo.com")


def _sky(code: int | None) -> str:
    return "" if code is None else _SKIES[max(first for first in _SKIES if first <= code)]
