"""What every map service's reply is turned into. Positions are always WGS-84."""

import math
import re
from dataclasses import dataclass
from typing import Literal

from skillgraph.services.base import BadRequest

Mode = Literal["driving", "walking", "transit"]

SEARCH_METRES = 5_000
_EARTH_RADIUS_METRES = 6_371_009
_NUMBER = r"([-+]?\d{1,3}(?:\.\d+)?)\s*°?"
_COORDINATES = re.compile(rf"\(?{_NUMBER}\s*([NS])?\s*[,， ]\s*{_NUMBER}\s*([EW])?\)?", re.I)


class NotFound(BadRequest):
    """A service works, and knows no such place or route. Another one might."""


@dataclass(frozen=True, kw_only=True)
class Point:
    """Services disagree on which number comes first, so the two must be given by name."""

    lat: float
    lon: float

    def __post_init__(self) -> None:
        if not (abs(self.lat) <= 90 and abs(self.lon) <= 180):
            raise ValueError(f"no such position: latitude {self.lat}, longitude {self.lon}")

    def __str__(self) -> str:
        return f"{self.lat:.5f},{self.lon:.5f}"

    def lon_lat(self) -> str:
        """The order that Amap and OSRM want."""
        return f"{self.lon:.6f},{self.lat:.6f}"

    def metres_to(self, other: "Point") -> float:
        north, east = math.radians(other.lat - self.lat), math.radians(other.lon - self.lon)
        narrowing = math.cos(math.radians(self.lat)) * math.cos(math.radians(other.lat))
        haversine = math.sin(north / 2) ** 2 + narrowing * math.sin(east / 2) ** 2
        return 2 * _EARTH_RADIUS_METRES * math.asin(min(1.0, math.sqrt(haversine)))


@dataclass(frozen=True)
class Place:
    name: str
    point: Point
    address: str = ""
    source: str = ""
    population: int = 0
    timezone: str = ""

    @property
    def label(self) -> str:
        return joined(self.name, self.address)


@dataclass(frozen=True)
class RouteStep:
    text: str
    metres: float


@dataclass(frozen=True)
class Route:
    metres: float
    seconds: float
    steps: tuple[RouteStep, ...]
    source: str


@dataclass(frozen=True)
class Description:
    """Lines of plain text, where services report too differently to share fields."""

    lines: tuple[str, ...]
    source: str


def checked_point(latitude: float, longitude: float) -> Point:
    """A point from a user or a model."""
    try:
        return Point(lat=latitude, lon=longitude)
    except ValueError:
        raise BadRequest(
            f"There is no latitude {latitude:g}, longitude {longitude:g}. Latitude comes first, "
            "from -90 to 90; longitude runs from -180 to 180."
        ) from None


def parse_point(text: str) -> Point | None:
    """Read "31.23,121.47" or "33.9°S 151.2°E". Anything else is a name, and gives None."""
    if not (match := _COORDINATES.fullmatch(text.strip())):
        return None
    lat, south, lon, west = match.groups("")
    return checked_point(
        -abs(float(lat)) if south.upper() == "S" else float(lat),
        -abs(float(lon)) if west.upper() == "W" else float(lon),
    )


def joined(*parts: str | None) -> str:
    """An address from its parts, without empty parts or repeats."""
    return ", ".join(dict.fromkeys(part for part in parts if part))


def words(text: str) -> list[str]:
    """The words of a name, for loose comparison."""
    return re.findall(r"[^\W_]+", re.sub("['’]", "", text.casefold()))


def has_han(text: str) -> bool:
    return re.search("[\u4e00-\u9fff]", text) is not None
