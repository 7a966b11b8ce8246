"""Places, routes and weather. Each tool takes places as users say them, and finds the rest."""

from skillgraph.services.base import BadRequest
from skillgraph.services.maps import lookup
from skillgraph.services.maps.answers import credited, directions, means_here, nearby, resolve
from skillgraph.services.maps.places import Mode
from skillgraph.tools.base import read_only_tool
from skillgraph.tools.location import address_at, user_position, where_the_user_is

MAX_MATCHES = 3


@read_only_tool
def geocode(place: str) -> str:
    """Get a place's coordinates."""
    found = lookup.find(place)
    lines = [
        f"{match.label}: latitude {match.point.lat:.4f}, longitude {match.point.lon:.4f}"
        for match in found.value[:MAX_MATCHES]
    ]
    return credited("\n".join(lines), found)


@read_only_tool
def regeocode(latitude: float, longitude: float) -> str:
    """Get the address at coordinates."""
    return address_at(latitude, longitude)


@read_only_tool
def search_poi(keyword: str, near: str = "here") -> str:
    """Find shops, cafes or other places near a place."""
    return nearby(keyword, resolve(near, user_position))


@read_only_tool
def route_planning(origin: str, destination: str, mode: Mode = "driving") -> str:
    """Get directions between two places, by name."""
    if means_here(origin) and means_here(destination):
        raise BadRequest("No destination was named. Ask the user where they want to go.")
    start = resolve(origin, user_position)
    return directions(start, resolve(destination, user_position, near=start.value.point), mode)


@read_only_tool
def get_weather(place: str = "here") -> str:
    """Get a place's weather, temperature and forecast."""
    where = resolve(place, user_position)
    report = lookup.weather(where.value.point)
    lines = [f"Weather at {where.value.label}:", *report.value.lines]
    return credited("\n".join(lines), where, report)


@read_only_tool
def get_district_info(name: str) -> str:
    """Get facts about a city or district."""
    if means_here(name):
        return where_the_user_is()
    report = lookup.district(name)
    return credited("\n".join(report.value.lines), report)
