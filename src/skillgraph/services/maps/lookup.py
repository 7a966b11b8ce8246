"""Each question about places, put to the services that can answer it, best first."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from skillgraph.services.base import Answer, BadRequest, NotInSamples, Unavailable, shorten
from skillgraph.services.maps import amap, nominatim, open_meteo, osrm, overpass
from skillgraph.services.maps.gcj02 import near_china
from skillgraph.services.maps.places import (
    Mode,
    NotFound,
    Place,
    Point,
    Report,
    Route,
    words,
)
from skillgraph.settings import settings

T = TypeVar("T")

MAX_NAME_CHARACTERS = 200
SAME_REGION_METRES = 100_000


def find(name: str, near: Point | None = None) -> Answer[list[Place]]:
    """The places that `name` may mean, likeliest first. Those around `near` are likelier."""
    name, url = _checked(name), _nominatim_url()
    answer = _first(
        partial(amap.find, name) if _amap_covers() else None,
        partial(nominatim.find, url, name) if url else None,
        partial(_find_by_name, name, near),
    )
    return replace(answer, value=sorted(answer.value, key=lambda place: not _close(place, near)))


def address(point: Point) -> Answer[Report]:
    url = _nominatim_url()
    return _first(
        partial(amap.address, point) if _amap_covers(point) else None,
        partial(nominatim.address, url, point) if url else None,
        partial(overpass.address, point),
    )


def search(keyword: str, centre: Point) -> Answer[list[Place]]:
    """Places of a kind or a name around `centre`, nearest first."""
    keyword = _checked(keyword)
    answer = _first(
        partial(amap.search, keyword, centre) if _amap_covers(centre) else None,
        partial(overpass.search, keyword, centre),
    )
    ranked = sorted(answer.value, key=lambda place: (centre.metres_to(place.point), place.name))
    return replace(answer, value=ranked)


def route(origin: Point, destination: Point, mode: Mode) -> Answer[Route]:
    in_china = _amap_covers(origin, destination)
    return _first(
        partial(amap.route, origin, destination, mode) if in_china else None,
        None if in_china and mode == "transit" else partial(osrm.route, origin, destination, mode),
    )


def weather(point: Point) -> Answer[Report]:
    return _first(
        partial(amap.weather, point) if _amap_covers(point) else None,
        partial(open_meteo.weather, point),
    )


def district(name: str) -> Answer[Report]:
    name = _checked(name)
    return _first(partial(amap.district, name) if _amap_covers() else None, partial(_town, name))


def _first(*services: Callable[[], Answer[T]] | None) -> Answer[T]:
    """The first answer. If there is none, an outage is the news: the place may well exist."""
    failures: list[Exception] = []
    for ask in filter(None, services):
        try:
            return ask()
        except (NotFound, Unavailable) as failure:
            failures.append(failure)
    raise next((f for f in failures if isinstance(f, Unavailable)), failures[-1])


def _amap_covers(*points: Point) -> bool:
    current = settings()
    return bool(current.amap_key) and current.services != "sample" and all(map(near_china, points))


def _nominatim_url() -> str | None:
    return None if settings().services == "sample" else settings().nominatim_url


def _checked(name: str) -> str:
    if len(name) > MAX_NAME_CHARACTERS or not words(name):
        raise BadRequest(
            f"{shorten(name, 40)!r} is not the name of a place. "
            f"Give one of up to {MAX_NAME_CHARACTERS} characters."
        )
    return " ".join(name.split())


def _close(place: Place, point: Point | None) -> bool:
    return point is not None and point.metres_to(place.point) < SAME_REGION_METRES


def _split(text: str) -> tuple[str, str]:
    """A name and its region: "Paris, Texas"."""
    name, _, region = text.replace("，", ",").partition(",")
    return _checked(name), region.strip()


def _find_by_name(text: str, near: Point | None) -> Answer[list[Place]]:
    """Open-Meteo knows towns. Anything else may be a landmark in OpenStreetMap."""
    name, region = _split(text)
    towns: Answer[list[Place]] = Answer([])
    failure: Exception = NotFound(
        f"No town or landmark called {text!r} was found. Try its full name, or the town alone. "
        "Street addresses need AMAP_KEY or SKILLGRAPH_NOMINATIM_URL."
    )
    try:
        towns = open_meteo.towns(name, region)
    except (Unavailable, NotInSamples) as error:
        failure = error
    if any(town.population and words(town.name) == words(name) for town in towns.value):
        return towns
    try:
        landmarks = _landmarks(name.removeprefix("the ").removeprefix("The "), region, near)
    except (Unavailable, NotInSamples):
        if towns.value:
            return towns
        raise
    # A live town is worth more than a sample landmark, and the two must not be mixed.
    if towns.value and (landmarks.sample or towns.sample):
        return towns
    if not landmarks.value and not towns.value:
        raise failure
    big = [town for town in towns.value if town.population > 100_000]
    small = [town for town in towns.value if town not in big]
    return replace(landmarks, value=big + landmarks.value + small)


def _landmarks(name: str, region: str, near: Point | None) -> Answer[list[Place]]:
    if not words(region):
        return overpass.landmarks(name, near)
    try:
        areas = open_meteo.towns(*_split(region)).value
    except NotInSamples:
        areas = []
    centre = areas[0].point if areas else near
    answer = overpass.landmarks(name, centre)
    return replace(answer, value=sorted(answer.value, key=lambda place: not _close(place, centre)))


def _town(text: str) -> Answer[Report]:
    answer = open_meteo.towns(*_split(text))
    if not answer.value:
        raise NotFound(f"No town or district called {text!r} was found. Check the spelling.")
    town = answer.value[0]
    lines = (
        town.label,
        f"Centre: {town.point}",
        f"Population: {f'{town.population:,}' if town.population else 'unknown'}",
        f"Time zone: {town.timezone or 'unknown'}",
        "Its subdivisions are unknown: only Amap lists them, for China.",
    )
    return Answer(Report(lines, town.source), answer.sample, answer.outage)
