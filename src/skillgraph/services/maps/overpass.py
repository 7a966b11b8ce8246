"""Overpass, which queries OpenStreetMap: what is nearby, landmarks, and rough addresses."""

import re
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from skillgraph.services.base import Answer, Unavailable, live_or_sample, parsed, shorten
from skillgraph.services.http import HttpService, TryAgain
from skillgraph.services.maps import samples
from skillgraph.services.maps.places import (
    SEARCH_METRES,
    NotFound,
    Place,
    Point,
    Report,
    has_han,
    joined,
)
from skillgraph.services.maps.tags import category_of

T = TypeVar("T")

SERVICE = HttpService("Overpass", "https://overpass-api.de/api/interpreter", timeout=20, retries=0)
SOURCE = "© OpenStreetMap contributors"
REST_SECONDS = 30.0

# Its operators ask for one query at a time, and for a rest after a refusal.
_one_at_a_time = threading.Lock()
_resting_until: dict[str, float] = {}


def search(keyword: str, centre: Point) -> Answer[list[Place]]:
    """Places of a kind, or of a name, around `centre`."""
    category = category_of(keyword)
    tags = category.tags if category else f'[~"^(name|brand|cuisine)"~"{_pattern(keyword)}",i]'
    unnamed = category.names.split(",")[0] if category else keyword
    # Results come in no order. In a wide circle the cut-off could drop the nearest ones.
    for radius in (SEARCH_METRES // 5, SEARCH_METRES):
        answer = _ask(
            f"nwr(around:{radius},{centre}){tags}{'' if category else '[!highway]'};"
            "out center 500;",
            lambda elements: _places(elements, has_han(keyword), unnamed),
            lambda: samples.around(keyword, centre),
        )
        if answer.sample or len(answer.value) >= 3:
            break
    return answer


def landmarks(name: str, near: Point | None) -> Answer[list[Place]]:
    """Things with just this name, anywhere, and well-known ones with its words, around `near`."""
    spellings = dict.fromkeys((name, name.title()))
    parts = [f'nwr["{key}"="{_escaped(s)}"];' for key in ("name", "name:en") for s in spellings]
    if near:
        box = f"{max(near.lat - 0.4, -90):.3f},{max(near.lon - 0.4, -180):.3f},"
        box += f"{min(near.lat + 0.4, 90):.3f},{min(near.lon + 0.4, 180):.3f}"
        parts.append(f'nwr({box})[wikidata][~"^name(:en)?$"~"{_pattern(name)}",i];')

    def parse(elements: list[Any]) -> list[Place]:
        # A famous thing has names in many languages, so more tags than its namesakes.
        ranked = sorted(elements, key=lambda element: -len(element["tags"]))
        return _places(ranked, has_han(name), name)

    return _ask(f"({''.join(parts)});out center 200;", parse, lambda: samples.landmarks(name))


def address(point: Point) -> Answer[Report]:
    """A road close by and the areas that `point` lies in. It has no house number."""

    def parse(elements: list[Any]) -> Report:
        tagged = [element["tags"] for element in elements]
        roads = [f"near {_name(tags)}" for tags in tagged if "highway" in tags]
        areas = [tags for tags in tagged if tags.get("admin_level", "").isdecimal()]
        areas.sort(key=lambda tags: -int(tags["admin_level"]))
        if not (found := joined(*roads[:1], *map(_name, areas))):
            raise NotFound(f"There is no address at {point}. It may be at sea.")
        return Report((found,), SOURCE)

    query = f"is_in({point});area._[boundary=administrative][name];out tags;"
    query += f"way(around:60,{point})[highway][name];out tags 1;"
    return _ask(query, parse, lambda: samples.surroundings(point))


def _ask(query: str, parse: Callable[[list[Any]], T], sample: Callable[[], Any]) -> Answer[T]:
    def read(reply: Any) -> T:
        # A query that ran out of time still gets a 200, with whatever was found so far.
        if "error" in reply.get("remark", ""):
            raise Unavailable("Overpass is too busy to finish the search. Try again later.")
        return parse(reply["elements"])

    def live() -> T:
        with _one_at_a_time:
            if time.monotonic() < _resting_until.get(SERVICE.base_url, 0):
                raise Unavailable("Overpass is overloaded. Try again in half a minute.")
            try:
                return SERVICE.post("", {"data": f"[out:json][timeout:15];{query}"}, read).value
            except TryAgain:
                _resting_until[SERVICE.base_url] = time.monotonic() + REST_SECONDS
                raise

    return live_or_sample(live, lambda: parsed(SERVICE.name, read, sample()))


def _places(elements: list[Any], local_names: bool, unnamed: str) -> list[Place]:
    places = []
    for element in elements:
        tags, position = element["tags"], element.get("center", element)
        if "lat" not in position:  # a relation without members
            continue
        street = " ".join(filter(None, (tags.get("addr:housenumber"), tags.get("addr:street"))))
        address = joined(street if "addr:street" in tags else "", tags.get("addr:city"))
        name = (local_names and tags.get("name")) or _name(tags) or unnamed
        point = Point(lat=position["lat"], lon=position["lon"])
        places.append(Place(shorten(name, 80), point, shorten(address, 100), SOURCE))
    return places


def _name(tags: dict[str, str]) -> str:
    return tags.get("name:en") or tags.get("name", "")


def _pattern(text: str) -> str:
    """Only letters and digits are kept, so that no text can end the string or the query."""
    return ".*".join(re.findall(r"[^\W_]+", text))


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"')
