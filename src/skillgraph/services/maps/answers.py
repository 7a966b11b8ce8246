"""From places as users name them to answers as a model reads them. Tools and servers share this."""

from collections.abc import Callable
from typing import Any

from skillgraph.services.base import Answer, shorten
from skillgraph.services.maps import lookup
from skillgraph.services.maps.places import (
    SEARCH_METRES,
    Mode,
    Place,
    Point,
    parse_point,
    words,
)
from skillgraph.services.position import Position, best_position

Locator = Callable[[], Answer[Position]]

MAX_PLACES = 5
MAX_STEPS = 10

_HERE = """here nearby near around close by me my your the user users current location position
    area where i am to 这里 这儿 附近 我附近 我的位置 当前位置 我这里"""


def means_here(text: str) -> bool:
    """Models fill an optional place with "nearby" or "current location" as often as with ""."""
    return set(words(text)) <= set(_HERE.split())


def resolve(text: str, locate: Locator = best_position, near: Point | None = None) -> Answer[Place]:
    """A name, "latitude,longitude", or nothing for where the user is."""
    if point := parse_point(text):
        return Answer(Place(str(point), point))
    if means_here(text):
        here = locate()
        place = Place(f"your position ({here.value.how})", here.value.point)
        return Answer(place, here.sample, here.outage)
    found = lookup.find(text, near)
    return Answer(found.value[0], found.sample, found.outage)


def nearby(keyword: str, centre: Answer[Place]) -> str:
    found, point = lookup.search(keyword, centre.value.point), centre.value.point
    lines = [
        f"- {place.label}: {distance(point.metres_to(place.point))}"
        for place in found.value[:MAX_PLACES]
    ]
    if not lines:
        wanted, reach = shorten(keyword, 40), distance(SEARCH_METRES)
        return credited(f"No {wanted} was found within {reach} of {centre.value.label}.", centre)
    return credited("\n".join([f"Nearest to {centre.value.label}:", *lines]), centre, found)


def directions(origin: Answer[Place], destination: Answer[Place], mode: Mode) -> str:
    answer = lookup.route(origin.value.point, destination.value.point, mode)
    route = answer.value
    lines = [
        f"{mode.capitalize()} from {origin.value.label} to {destination.value.label}: "
        f"{distance(route.metres)}, about {duration(route.seconds)}."
    ]
    by_length = sorted(range(len(route.steps)), key=lambda index: -route.steps[index].metres)
    if len(by_length) > MAX_STEPS:
        lines.append(f"The {MAX_STEPS} longest of {len(by_length)} steps:")
    steps = [route.steps[index] for index in sorted(by_length[:MAX_STEPS])]
    lines += [f"- {shorten(step.text, 120)} ({distance(step.metres)})" for step in steps]
    return credited("\n".join(lines), origin, destination, answer)


def credited(text: str, *answers: Answer[Any]) -> str:
    """`text` with its live sources, as their licences ask. It is marked if any part is a sample."""
    values = [answer.value for answer in answers if not answer.sample]
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    if sources := "; ".join(dict.fromkeys(item.source for item in items if item.source)):
        text = f"[Source: {sources}] {text}"  # first, as a small model dwells on the last line
    return next((answer.marked(text) for answer in answers if answer.sample), text)


def distance(metres: float) -> str:
    return f"{round(metres, -1):.0f} m" if metres < 995 else f"{round(metres / 1000, 1):g} km"


def duration(seconds: float) -> str:
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
