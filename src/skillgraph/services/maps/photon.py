"""Photon, which searches OpenStreetMap: landmarks, street addresses, and what is nearby."""

import math
from functools import partial
from typing import Any

from skillgraph.services.base import Answer, shorten
from skillgraph.services.http import HttpService
from skillgraph.services.maps import samples
from skillgraph.services.maps.categories import category_of
from skillgraph.services.maps.places import (
    SEARCH_METRES,
    Description,
    NotFound,
    Place,
    Point,
    has_han,
    joined,
)

SERVICE = HttpService("Photon", "https://photon.komoot.io", min_interval=1.0)
SOURCE = "Photon, © OpenStreetMap contributors"

_METRES_A_DEGREE = 111_000


def find(name: str, near: Point | None) -> Answer[list[Place]]:
    """The places or addresses that `name` may mean, likeliest first."""
    params = {"q": name, "limit": "5", **_language(name), **(_at(near) if near else {})}
    parse = partial(_places, areas=("city", "state", "country"))
    answer = SERVICE.get("api", params, parse, partial(samples.landmarks, name))
    if not answer.value:
        raise NotFound(f"No place called {name!r} was found. Try its full name, or the town alone.")
    return answer


def address(point: Point) -> Answer[Description]:
    def parse(reply: Any) -> Description:
        if not reply["features"]:
            raise NotFound(f"No address is mapped near {point}.")
        fields = reply["features"][0]["properties"]
        areas = map(fields.get, ("district", "city", "state", "country"))
        return Description((joined(_street(fields) or fields.get("name"), *areas),), SOURCE)

    params = {**_at(point), "lang": "en"}
    return SERVICE.get("reverse", params, parse, partial(samples.address, point))


def search(keyword: str, centre: Point) -> Answer[list[Place]]:
    """Places of a kind, or of a name, around `centre`."""
    category = category_of(keyword)
    name = category.brand if category else keyword
    params: dict[str, str | list[str]] = {
        **_at(centre),
        **_language(keyword),
        "osm_tag": category.tags.split() if category else "!highway",
        "limit": "50",
        "dedupe": "0",  # or a chain's branches in one postcode would count as one
    }
    if name:
        params |= {"q": name, "bbox": _box_around(centre)}
    else:
        params["radius"] = f"{SEARCH_METRES / 1000:g}"

    def parse(reply: Any) -> list[Place]:
        found = _places(reply, areas=("city",))
        return [place for place in found if centre.metres_to(place.point) <= SEARCH_METRES]

    path = "api" if name else "reverse"
    return SERVICE.get(path, params, parse, partial(samples.around, keyword, centre))


def _places(reply: Any, areas: tuple[str, ...]) -> list[Place]:
    places = []
    for feature in reply["features"]:
        fields, (lon, lat) = feature["properties"], feature["geometry"]["coordinates"]
        name = fields.get("name") or _street(fields)
        parts = (part for part in (_street(fields), *map(fields.get, areas)) if part != name)
        address = shorten(joined(*parts), 100)
        places.append(Place(shorten(name, 80), Point(lat=lat, lon=lon), address, SOURCE))
    return places


def _street(fields: dict[str, str]) -> str:
    return f"{fields.get('housenumber', '')} {fields.get('street', '')}".strip()


def _language(text: str) -> dict[str, str]:
    """Without a language Photon gives local names, which suit a question in Chinese."""
    return {} if has_han(text) else {"lang": "en"}


def _at(point: Point) -> dict[str, str]:
    return {"lat": f"{point.lat:.5f}", "lon": f"{point.lon:.5f}"}


def _box_around(centre: Point) -> str:
    north = SEARCH_METRES / _METRES_A_DEGREE
    east = north / math.cos(math.radians(centre.lat))
    low = Point(lat=max(centre.lat - north, -90), lon=max(centre.lon - east, -180))
    high = Point(lat=min(centre.lat + north, 90), lon=min(centre.lon + east, 180))
    return f"{low.lon_lat()},{high.lon_lat()}"
