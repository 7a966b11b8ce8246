"""Where the user is, how that is known, and how precisely. It is never guessed."""

import ipaddress
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from skillgraph.services.base import Answer, BadRequest, NotInSamples, ServiceError, shorten
from skillgraph.services.http import HttpService
from skillgraph.services.maps.places import Point, checked_point, joined
from skillgraph.settings import settings

IP_SERVICE = HttpService("ipwho.is", "https://ipwho.is", min_interval=1.0)
SAMPLE_POINT = Point(lat=31.2323, lon=121.4692)  # People's Square, Shanghai

_ASK = "Ask the user where they are. Do not guess."


class NoPosition(ServiceError):
    """Nothing says where the user is."""


@dataclass(frozen=True)
class Position:
    point: Point
    how: str
    town: str = ""


def exact_position(browser: Mapping[str, float] | None = None) -> Answer[Position]:
    """The browser's position, else the one in the settings, else, with sample data, a sample."""
    current = settings()
    if browser:
        point, metres = checked_point(*_coordinates(browser)), browser.get("accuracy")
        precision = f"to within {metres:.0f} m" if metres else "precision unknown"
        return Answer(Position(point, f"from the browser, {precision}"))
    # With accounts on, the setting is where the server's owner is, and no business of its users.
    if current.position and not current.accounts:
        how = "from SKILLGRAPH_POSITION, as precise as it was typed"
        return Answer(Position(checked_point(*current.position), how))
    if current.services == "sample":
        return Answer(Position(SAMPLE_POINT, "a sample in Shanghai"), sample=True)
    raise NoPosition(f"The position is unknown: no browser or setting gives one. {_ASK}")


def best_position(
    browser: Mapping[str, float] | None = None, client_ip: str | None = None
) -> Answer[Position]:
    """`exact_position`, else the IP address's, if the user has agreed to that."""
    try:
        return exact_position(browser)
    except NoPosition:
        if not settings().ip_lookup:
            raise
    try:
        return position_by_ip(client_ip=client_ip)
    except ServiceError as error:
        raise NoPosition(f"The position is unknown. {error} {_ASK}") from error


def position_by_ip(ip: str = "", client_ip: str | None = None) -> Answer[Position]:
    """Locate `ip`, else the user's own address. Either way a third party sees who is asking."""
    current = settings()
    if not current.ip_lookup:
        raise NoPosition(
            "An IP lookup shows the user's address to ipwho.is, so it needs their consent: "
            f"SKILLGRAPH_IP_LOOKUP=on. {_ASK}"
        )
    if current.accounts and not (ip or client_ip):
        raise NoPosition("The user's IP address is unknown.")
    # A single user's browser connects from loopback, and shares this machine's public address.
    ip = ip or (client_ip if current.accounts and client_ip else "")
    address = _public(ip) if ip else ""
    # In an outage a sample position would be a guess, so it is no fallback here.
    sample = (lambda: _sample(address)) if current.services == "sample" else None
    return IP_SERVICE.get(address, {}, _parse, sample)


def _coordinates(browser: Mapping[str, float]) -> tuple[float, float]:
    try:
        return float(browser["latitude"]), float(browser["longitude"])
    except (KeyError, TypeError, ValueError):
        raise BadRequest("The given position needs a latitude and a longitude.") from None


def _public(ip: str) -> str:
    try:
        address = ipaddress.ip_address(ip.strip().partition("%")[0])
    except ValueError:
        raise BadRequest(
            f"{shorten(ip, 50)!r} is not an IP address. Leave it out for the user's own."
        ) from None
    if not address.is_global:
        raise BadRequest(f"{address} is a private or reserved address, which has no location.")
    return str(address)


def _parse(reply: Any) -> Position:
    if not reply["success"]:
        raise BadRequest(f"ipwho.is has no position: {shorten(reply['message'], 80)}.")
    return Position(
        Point(lat=reply["latitude"], lon=reply["longitude"]),
        "from the IP address: right to the city at best, and wrong behind a VPN",
        joined(reply.get("city"), reply.get("region"), reply.get("country")),
    )


def _sample(address: str) -> Any:
    if address:
        raise NotInSamples(f"There is no sample position for {address}.")
    position = {"latitude": SAMPLE_POINT.lat, "longitude": SAMPLE_POINT.lon}
    return {"success": True, "city": "Shanghai", "country": "China", **position}
