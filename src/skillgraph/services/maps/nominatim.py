"""Nominatim, for street addresses. It is used only when SKILLGRAPH_NOMINATIM_URL is set.

The public server's policy (https://operations.osmfoundation.org/policies/nominatim/) demands a
deliberate choice, at most one request a second, and a cache.
"""

from functools import lru_cache
from typing import Any

from skillgraph.services.base import Answer
from skillgraph.services.http import HttpService
from skillgraph.services.maps.places import NotFound, Place, Point, Report

SOURCE = "Nominatim, © OpenStreetMap contributors"
MIN_INTERVAL = 1.0
TIMEOUT = 10.0


def find(url: str, name: str) -> Answer[list[Place]]:
    places = _places(url, "search", q=name, limit="5")
    if not places:
        raise NotFound(f"Nominatim knows no place called {name!r}.")
    return Answer(list(places))


def address(url: str, point: Point) -> Answer[Report]:
    places = _places(url, "reverse", lat=f"{point.lat:.5f}", lon=f"{point.lon:.5f}")
    if not places:
        raise NotFound(f"Nominatim has no address at {point}.")
    return Answer(Report((places[0].name,), SOURCE))


@lru_cache(maxsize=1024)
def _places(url: str, path: str, **params: str) -> tuple[Place, ...]:
    service = HttpService("Nominatim", url, timeout=TIMEOUT, retries=0, min_interval=MIN_INTERVAL)
    return service.get(path, {**params, "format": "jsonv2"}, _parse).value


def _parse(reply: Any) -> tuple[Place, ...]:
    if isinstance(reply, dict):  # /reverse sends one object, or an error for no match
        reply = [] if "error" in reply else [reply]
    return tuple(
        Place(row["display_name"], Point(lat=float(row["lat"]), lon=float(row["lon"])), "", SOURCE)
        for row in reply
    )
