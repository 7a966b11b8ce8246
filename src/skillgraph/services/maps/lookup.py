"""Each question about places, put to the services that can answer it, best first."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from skillgraph.services.base import Answer, BadRequest, NotInSamples, Unavailable, shorten
from skillgraph.services.maps import amap, open_meteo, osrm, photon
from skillgraph.services.maps.gcj02 import near_china
from skillgraph.services.maps.places import (
    Description,
    Mode,
    NotFound,
    Place,
    Point,
    Route,
    words,
)
from skillgraph.settings import settings

T = TypeVar("T")

MAX_NAME_CHARACTERS = 200
SAME_REGION_METRES = 100_000
CITY_POPULATION = 100_000


def find(name: str, near: Point | None = None) -> Answer[list[Place]]:
    """The places that `name` may mean, likeliest first. Those around `near` are likelier."""
    name = _checked(name)
    answer = _first(
        partial(amap.find, name) if _amap_covers() else None,
        partial(_towns_called, name),
        partial(photon.find, name, near),
    )
    return replace(answer, value=sorted(answer.value, key=lambda place: not _close(place, near)))


def address(point: Point) -> Answer[Description]:
    return _first(
        partial(amap.address, point) if _amap_covers(point) else None,
        partial(photon.address, point),
    )


def search(keyword: str, centre: Point) -> Answer[list[Place]]:
    """Places of a kind or a name around `centre`, nearest first."""
    keyword = _checked(keyword)
    answer = _first(
        partial(amap.search, keyword, centre) if _amap_covers(centre) else None,
        partial(photon.search, keyword, centre),
    )
    ranked = sorted(answer.value, key=lambda place: (centre.metres_to(place.point), place.name))
    return replace(answer, value=ranked)


def route(origin: Point, destination: Point, mode: Mode) -> Answer[Route]:
    in_china = _amap_covers(origin, destination)
    return _first(
        partial(amap.route, origin, destination, mode) if in_china else None,
        None if in_china and mode == "transit" else partial(osrm.route, origin, destination, mode),
    )


def weather(point: Point) -> Answer[Description]:
    return _first(
        partial(amap.weather, point) if _amap_covers(point) else None,
        partial(open_meteo.weather, point),
    )


def district(name: str) -> Answer[Description]:
    name = _checked(name)
    return _first(
        partial(amap.district, name) if _amap_covers() else None, partial(_town_facts, name)
    )


def _first(*services: Callable[[], Answer[T]] | None) -> Answer[T]:
    """The first answer. If there is none, an outage is the news: the place may well exist."""
    failures: list[Exception] = []
    for ask in filter(None, services):
        try:
            return ask()
        except (NotFound, NotInSamples, Unavailable) as failure:
            failures.append(failure)
    raise next((f for f in failures if isinstance(f, Unavailable)), failures[-1])


def _amap_covers(*points: Point) -> bool:
    current = settings()
    return bool(current.amap_key) and current.services != "sample" and all(map(near_china, points))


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


def _towns_called(text: str) -> Answer[list[Place]]:
    """Towns of just this name, and cities that also go by it. Open-Meteo offers look-alikes too."""
    name, region = _split(text)
    answer = open_meteo.towns(name, region)
    towns = [
        town
        for town in answer.value
        if town.population > CITY_POPULATION
        or (town.population and words(town.name) == words(name))
    ]
    if not towns:
        raise NotFound(f"No town called {text!r} was found.")
    return replace(answer, value=towns)


def _town_facts(text: str) -> Answer[Description]:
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
    return Answer(Description(lines, town.source), answer.sample, answer.outage)
