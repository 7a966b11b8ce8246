"""Where the user is."""

from contextlib import suppress

from skillgraph.context import current_context
from skillgraph.services.base import Answer, ServiceError
from skillgraph.services.maps import lookup
from skillgraph.services.maps.answers import credited
from skillgraph.services.maps.places import checked_point
from skillgraph.services.position import Position, best_position, exact_position, position_by_ip
from skillgraph.tools.base import read_only_tool


def user_position() -> Answer[Position]:
    """The position of the running turn's user."""
    context = current_context()
    return best_position(context.position, context.client_ip)


@read_only_tool
def get_current_location() -> str:
    """Find where the user is."""
    return where_the_user_is()


def where_the_user_is() -> str:
    here = user_position()
    # A street would claim more than an IP address knows. With no address, the numbers still help.
    if not here.value.town:
        with suppress(ServiceError):
            found = lookup.address(here.value.point)
            if found.sample == here.sample:
                text = _described(here.value, found.value.lines[0])
                return credited(text, found)
    return here.marked(_described(here.value, here.value.town))


@read_only_tool
def get_location_by_ip(ip: str = "") -> str:
    """Find an IP address's city."""
    found = position_by_ip(ip.strip(), current_context().client_ip)
    return found.marked(_described(found.value, found.value.town))


@read_only_tool
def get_gps_coordinates() -> str:
    """Get the user's latitude and longitude."""
    here = exact_position(current_context().position)
    return here.marked(_described(here.value, ""))


@read_only_tool
def parse_address_from_coords(latitude: float, longitude: float) -> str:
    """Get the address of known coordinates."""
    return address_at(latitude, longitude)


def address_at(latitude: float, longitude: float) -> str:
    """The one reverse geocoder. The maps and location skills each offer it under their own name."""
    found = lookup.address(checked_point(latitude, longitude))
    return credited(found.value.lines[0], found)


def _described(position: Position, address: str) -> str:
    numbers = f"Latitude {position.point.lat:.4f}, longitude {position.point.lon:.4f}"
    return f"{f'{address}. ' if address else ''}{numbers} ({position.how})."
