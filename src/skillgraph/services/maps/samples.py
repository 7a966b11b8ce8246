"""The sample places, searched by a call's arguments and returned in each service's own format."""

from typing import Any

from skillgraph.services.base import NotInSamples, load_sample
from skillgraph.services.maps.categories import category_of
from skillgraph.services.maps.places import SEARCH_METRES, Mode, Point, has_han, words


def towns(name: str) -> Any:
    """As Open-Meteo's geocoder answers."""
    wanted = words(name.removesuffix("市"))
    found = [
        {
            "name": town["names"][-1 if has_han(name) else 0],
            "latitude": town["at"][0],
            "longitude": town["at"][1],
            **town["facts"],
        }
        for town in _rows("towns")
        if wanted in map(words, town["names"])
    ]
    return {"results": _some(found, f"No sample place is called {name!r}.")}


def forecast(params: dict[str, str]) -> Any:
    """As Open-Meteo's forecast answers."""
    point = Point(lat=float(params["latitude"]), lon=float(params["longitude"]))
    town = _some(_within("towns", point, 50_000), "There is no sample weather for that place.")[0]
    days = [list(column) for column in zip(*town["days"], strict=True)]
    return {
        "current": dict(zip(params["current"].split(","), town["now"], strict=True)),
        "daily": dict(zip(params["daily"].split(","), days, strict=True)),
    }


def landmarks(text: str) -> Any:
    """As Photon answers a search by name."""
    name, _, city = text.replace("，", ",").partition(",")
    name = name.strip().removeprefix("the ").removeprefix("The ")
    wanted = set(words(name))
    found = [
        _feature(row, name=row["names"][-1 if has_han(name) else 0], city=row["city"])
        for row in sorted(_rows("landmarks"), key=lambda row: words(row["city"]) != words(city))
        if wanted - set(words(row["city"]))
        and wanted <= set(words(" ".join([*row["names"], row["city"]])))
    ]
    known = ", ".join(row["names"][0] for row in _rows("landmarks")[:4])
    return {"features": _some(found, f"No sample place is called {name!r}. Some are: {known}.")}


def around(keyword: str, centre: Point) -> Any:
    """As Photon answers a search around a point."""
    category = category_of(keyword)
    found = [
        _feature(row, name=row["name"], street=row["street"])
        for row in _within("shops", centre, SEARCH_METRES)
        if set(words(keyword)) <= set(words(row["name"]))
        or (category and category in map(category_of, row["kinds"]))
    ]
    return {"features": _some(found, f"The samples have no {keyword!r} around that place.")}


def address(point: Point) -> Any:
    """As Photon answers what is at a point."""
    row = _some(_within("landmarks", point, 1_500), f"There is no sample address at {point}.")[0]
    areas = {area: row[area] for area in ("district", "city", "country")}
    return {"features": [_feature(row, **areas)]}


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


def _feature(row: Any, **properties: str) -> Any:
    return {"geometry": {"coordinates": row["at"][::-1]}, "properties": properties}


def _some(found: list[Any], otherwise: str) -> list[Any]:
    if not found:
        raise NotInSamples(otherwise)
    return found
