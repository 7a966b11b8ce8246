"""Amap (Gaode), for China. Its terms forbid keeping replies, so there is no cache and no sample.

Amap speaks GCJ-02, longitude first. Both are converted here, and never leave this file.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from skillgraph.services.base import Answer, BadRequest, Unavailable
from skillgraph.services.http import HttpService, TryAgain
from skillgraph.services.maps.categories import category_of
from skillgraph.services.maps.gcj02 import to_gcj02, to_wgs84
from skillgraph.services.maps.places import (
    SEARCH_METRES,
    Description,
    Mode,
    NotFound,
    Place,
    Point,
    Route,
    RouteStep,
    has_han,
    joined,
)
from skillgraph.settings import settings

T = TypeVar("T")

SERVICE = HttpService("Amap", "https://restapi.amap.com/v3", min_interval=0.35)
SOURCE = "Amap"

_BAD_KEY = ("10001", "10005", "10006", "10007", "10008", "10009", "10012", "10013")
_QUOTA = ("10003", "10010", "10044", "10045", "40000", "40003")
_TOO_FAST = ("10004", "10014", "10015", "10016", "10019", "10020", "10021", "10022", "10029")
_NO_MATCH = ("20011", "20800", "20801", "20802", "20803", "30001")  # abroad, no road, no data


def find(name: str) -> Answer[list[Place]]:
    def addresses(reply: Any) -> list[Place]:
        return [
            Place(found["formatted_address"], _point(found["location"]), source=SOURCE)
            for found in _some(reply["geocodes"])
        ]

    try:
        return _get("geocode/geo", addresses, address=name)
    except NotFound:
        # Searched for, a foreign name such as "London" finds some bar in China.
        if not has_han(name):
            raise
        return _get("place/text", _places, keywords=name, offset="5")


def address(point: Point) -> Answer[Description]:
    def parse(reply: Any) -> Description:
        return Description((_some(_text(reply["regeocode"]["formatted_address"])),), SOURCE)

    return _get("geocode/regeo", parse, location=_location(point))


def search(keyword: str, centre: Point) -> Answer[list[Place]]:
    category = category_of(keyword)
    return _get(
        "place/around",
        _places,
        keywords=category.chinese if category else keyword,
        location=_location(centre),
        radius=str(SEARCH_METRES),
        sortrule="distance",
    )


def route(origin: Point, destination: Point, mode: Mode) -> Answer[Route]:
    def parse(reply: Any) -> Route:
        path = _some(reply["route"]["paths"])[0]
        steps = [
            RouteStep(step["instruction"], _number(step["distance"])) for step in path["steps"]
        ]
        return Route(float(path["distance"]), float(path["duration"]), tuple(steps), SOURCE)

    ends = {"origin": _location(origin), "destination": _location(destination)}
    if mode != "transit":
        return _get(f"direction/{mode}", parse, **ends)
    cities = {"city": _area(origin, "citycode"), "cityd": _area(destination, "citycode")}
    return _get("direction/transit/integrated", _transit, **ends, **cities)


def weather(point: Point) -> Answer[Description]:
    def now(reply: Any) -> str:
        live = _some(_some(reply["lives"])[0])
        return f"Now: {live['weather']}, {live['temperature']} °C, humidity {live['humidity']}%"

    def forecast(reply: Any) -> list[str]:
        casts = _some(reply["forecasts"])[0]["casts"]
        return [
            f"{day}: {cast['dayweather']}, {cast['nighttemp']} to {cast['daytemp']} °C"
            for day, cast in zip(("Today", "Tomorrow", "The day after"), casts, strict=False)
        ]

    city = _area(point, "adcode")
    first = _get("weather/weatherInfo", now, city=city, extensions="base").value
    days = _get("weather/weatherInfo", forecast, city=city, extensions="all").value
    return Answer(Description((first, *days), SOURCE))


def district(name: str) -> Answer[Description]:
    def parse(reply: Any) -> Description:
        found = _some(reply["districts"])[0]
        lines = [
            f"{found['name']}: {found['level']}, area code {found['adcode']}",
            f"Centre: {_point(found['center'])}",
        ]
        if parts := joined(*(part["name"] for part in found["districts"])):
            lines.append(f"Divided into: {parts}")
        return Description(tuple(lines), SOURCE)

    return _get("config/district", parse, keywords=name, subdistrict="1")


def _get(path: str, parse: Callable[[Any], T], **params: str) -> Answer[T]:
    params["key"] = settings().amap_key or ""
    return SERVICE.get(path, params, lambda reply: parse(_successful(reply)))


def _successful(reply: Any) -> Any:
    """Amap reports its failures under HTTP 200."""
    if reply["status"] == "1":
        return reply
    code, reason = str(reply["infocode"]), _text(reply.get("info"))[:60]
    if code in _BAD_KEY:
        raise BadRequest(f'Amap refused AMAP_KEY ({reason}). Set a key of the "Web service" type.')
    if code in _QUOTA:
        raise Unavailable(f"The quota of AMAP_KEY is used up ({reason}).")
    if code in _TOO_FAST or "QPS" in reason:
        raise TryAgain("Amap is limiting requests. Try again later.")
    if code in _NO_MATCH:
        raise NotFound(f"Amap found nothing ({reason}).")
    raise Unavailable(f"Amap could not answer ({reason}).")


def _area(point: Point, code: str) -> str:
    def parse(reply: Any) -> str:
        return _some(_text(reply["regeocode"]["addressComponent"][code]))

    return _get("geocode/regeo", parse, location=_location(point)).value


def _places(reply: Any) -> list[Place]:
    return [
        Place(poi["name"], _point(poi["location"]), _text(poi.get("address")), SOURCE)
        for poi in _some(reply["pois"])
    ]


def _transit(reply: Any) -> Route:
    plan, steps = _some(reply["route"]["transits"])[0], []
    for segment in plan["segments"]:
        if walk := segment.get("walking"):
            steps.append(RouteStep("Walk", _number(walk["distance"])))
        # The bus lines of one segment are alternatives, not legs.
        rides = (segment.get("bus") or {}).get("buslines", [])[:1]
        for ride in (*rides, segment.get("railway")):
            if ride and ride.get("name"):
                board, leave = ride["departure_stop"]["name"], ride["arrival_stop"]["name"]
                text = f"Take {ride['name']} from {board} to {leave}"
                steps.append(RouteStep(text, _number(ride.get("distance"))))
        if taxi := segment.get("taxi"):
            steps.append(RouteStep("Take a taxi", _number(taxi.get("distance"))))
    metres = _number(plan.get("distance")) or sum(step.metres for step in steps)
    return Route(metres, float(plan["duration"]), tuple(steps), SOURCE)


def _some(found: T) -> T:
    if not found:
        raise NotFound("Amap found nothing. It covers China only.")
    return found


def _text(field: object) -> str:
    """An empty text field arrives as [] or [[]]."""
    return field if isinstance(field, str) else ""


def _number(field: object) -> float:
    return float(_text(field) or 0)


def _location(point: Point) -> str:
    return to_gcj02(point).lon_lat()


def _point(location: str) -> Point:
    lon, lat = location.split(",")
    return to_wgs84(Point(lat=float(lat), lon=float(lon)))
