"""The sample places, searched by a call's arguments and returned in each service's own format."""

from typing import Any

from skillgraph.services.base import NotInSamples, load_sample
from skillgraph.services.http import Params
from skillgraph.services.maps.places import SEARCH_METRES, Mode, Point, words
from skillgraph.services.maps.tags import category_of


def towns(_path: str, params: Params) -> Any:
    """As Open-Meteo's geocoder answers."""
    wanted = words(params["name"])
    found = [
        {
            "name": town["names"][-1 if params["language"] == "zh" else 0],
            "latitude": town["at"][0],
            "longitude": town["at"][1],
            **town["facts"],
        }
        for town in _rows("towns")
        if wanted in [words(name) for name in town["names"]] or wanted == [town["names"][-1] + "市"]
    ]
    return {"results": _some(found, f"No sample place is called {params['name']!r}.")}


def forecast(_path: str, params: Params) -> Any:
    """As Open-Meteo's forecast answers."""
    point = Point(lat=float(params["latitude"]), lon=float(params["longitude"]))
    town = _some(_within("towns", point, 50_000), "There is no sample weather for that place.")[0]
    days = [list(column) for column in zip(*town["days"], strict=True)]
    return {
        "current": dict(zip(params["current"].split(","), town["now"], strict=True)),
        "daily": dict(zip(params["daily"].split(","), days, strict=True)),
    }


def landmarks(name: str) -> Any:
    """As Overpass answers a search by name."""
    wanted = set(words(name))
    found = [
        _node(row, {"name:en": row["names"][0], "name": row["names"][-1], "addr:city": row["city"]})
        for row in _rows("landmarks")
        if wanted - set(words(row["city"]))
        and wanted <= set(words(" ".join([*row["names"], row["city"]])))
    ]
    known = ", ".join(row["names"][0] for row in _rows("landmarks")[:4])
    return {"elements": _some(found, f"No sample place is called {name!r}. Some are: {known}.")}


def around(keyword: str, centre: Point) -> Any:
    """As Overpass answers a search around a point."""
    category = category_of(keyword)
    found = [
        _node(row, {"name": row["name"], "addr:street": row["street"]})
        for row in _within("shops", centre, SEARCH_METRES)
        if set(words(keyword)) <= set(words(row["name"]))
        or (category and category in map(category_of, row["kinds"]))
    ]
    return {"elements": _some(found, f"The samples have no {keyword!r} around that place.")}


def surroundings(point: Point) -> Any:
    """As Overpass answers which areas a point is in."""
    row = _some(_within("landmarks", point, 1_500), f"There is no sample address at {point}.")[0]
    levels = {"2": row["country"], "4": row["city"], "6": row["district"]}
    areas = [{"admin_level": level, "name": name} for level, name in levels.items()]
    return {"elements": [{"type": "area", "tags": tags} for tags in areas]}


def route(origin: Point, destination: Point, mode: Mode) -> Any:
    """As OSRM answers. A sample route serves both directions."""
    ends = [
        row["names"][0] for p in (origin, destination) for row in _within("landmarks", p, 300)[:1]
    ]
    for row in _rows("routes"):
        if row["mode"] == mode and ends in (row["between"], row["between"][::-1]):
            roads = row["roads"] if ends == row["between"] else row["roads"][::-1]
            steps = [
                {"name": road, "distance": metres, "maneuver": {"type": "turn" if i else "depart"}}
                for i, (road, metres) in enumerate(roads)
            ]
            totals = {"distance": sum(m for _, m in roads), "duration": row["minutes"] * 60}
            return {"code": "Ok", "routes": [{**totals, "legs": [{"steps": steps}]}]}
    raise NotInSamples(f"There is no sample {mode} route between these places.")


def _rows(kind: str) -> list[Any]:
    return list(load_sample("places")[kind])


def _within(kind: str, point: Point, metres: float) -> list[Any]:
    def distance(row: Any) -> float:
        return point.metres_to(Point(lat=row["at"][0], lon=row["at"][1]))

    return sorted((row for row in _rows(kind) if distance(row) <= metres), key=distance)


def _node(row: Any, tags: dict[str, str]) -> Any:
    return {"type": "node", "lat": row["at"][0], "lon": row["at"][1], "tags": tags}


def _some(found: list[Any], otherwise: str) -> list[Any]:
    if not found:
        raise NotInSamples(otherwise)
    return found
