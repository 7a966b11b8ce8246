"""OSRM, as the FOSSGIS association hosts it: routes by car and on foot."""

from typing import Any

from skillgraph.services.base import Answer, BadRequest
from skillgraph.services.http import HttpService
from skillgraph.services.maps import samples
from skillgraph.services.maps.places import Mode, NotFound, Point, Route, RouteStep

SERVICE = HttpService(
    "OSRM", "https://routing.openstreetmap.de", min_interval=1.0, parse_statuses=(400,)
)
SOURCE = "OSRM, © OpenStreetMap contributors"

# OSRM moves each end to the nearest road that it can use, even one across an ocean.
MAX_METRES_OFF_ROAD = 5_000


def route(origin: Point, destination: Point, mode: Mode) -> Answer[Route]:
    if mode == "transit":
        raise BadRequest(
            "Transit routes exist only for China, and need AMAP_KEY. Offer driving or walking."
        )
    # The server is what chooses the mode. It ignores the "driving" later in the path.
    server = "routed-foot" if mode == "walking" else "routed-car"
    path = f"{server}/route/v1/driving/{origin.lon_lat()};{destination.lon_lat()}"
    params = {"overview": "false", "steps": "true"}
    return SERVICE.get(path, params, _route, lambda: samples.route(origin, destination, mode))


def _route(reply: Any) -> Route:
    code = reply["code"]
    if code not in ("Ok", "NoRoute", "NoSegment"):
        raise BadRequest(f"OSRM rejected the request ({code[:40]}).")
    gaps = [waypoint.get("distance", 0) for waypoint in reply.get("waypoints", [])]
    if code != "Ok" or not reply["routes"] or max(gaps, default=0) > MAX_METRES_OFF_ROAD:
        raise NotFound("No road or path joins these places.")
    best = reply["routes"][0]
    steps: list[RouteStep] = []
    road = None
    for step in (step for leg in best["legs"] for step in leg["steps"] if step["distance"]):
        name = step.get("name") or step.get("ref") or "an unnamed road"
        if name == road:
            steps[-1] = RouteStep(steps[-1].text, steps[-1].metres + step["distance"])
        else:
            steps.append(RouteStep(f"{_action(step['maneuver'])} {name}", float(step["distance"])))
        road = name
    return Route(float(best["distance"]), float(best["duration"]), tuple(steps), SOURCE)


def _action(maneuver: Any) -> str:
    kind, side = maneuver["type"], maneuver.get("modifier", "straight")
    if kind == "depart":
        return "Start on"
    if "roundabout" in kind or "rotary" in kind:
        return "At the roundabout take"
    if side == "uturn":
        return "Turn back onto"
    if side == "straight" or kind == "new name":
        return "Continue on"
    return f"{'Turn' if kind in ('turn', 'end of road') else 'Keep'} {side.split()[-1]} onto"
