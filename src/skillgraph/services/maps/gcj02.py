"""GCJ-02, the shifted coordinates of maps in China: some hundreds of metres off GPS's WGS-84.

The shift is the publicly known approximation, good to a few metres. Amap can convert one way only,
at the cost of a request.
"""

from math import cos, degrees, pi, radians, sin, sqrt

from skillgraph.services.maps.places import Point

# The Krasovsky 1940 ellipsoid.
_RADIUS = 6_378_245.0
_ECCENTRICITY_SQUARED = 0.006693421622965943


def near_china(point: Point) -> bool:
    """Whether a point is in a box around China. The box takes in some neighbours too."""
    return 17.0 < point.lat < 54.0 and 73.0 < point.lon < 135.5


def to_gcj02(point: Point) -> Point:
    if not near_china(point):
        return point
    north, east = _shift_in_metres(point.lon - 105, point.lat - 35)
    squeeze = 1 - _ECCENTRICITY_SQUARED * sin(radians(point.lat)) ** 2
    meridian_radius = _RADIUS * (1 - _ECCENTRICITY_SQUARED) / squeeze**1.5
    parallel_radius = _RADIUS / sqrt(squeeze) * cos(radians(point.lat))
    return Point(
        lat=point.lat + degrees(north / meridian_radius),
        lon=point.lon + degrees(east / parallel_radius),
    )


def to_wgs84(shifted: Point) -> Point:
    """The shift has no inverse formula, but varies so slowly that three corrections find it."""
    guess = shifted
    for _ in range(3):
        result = to_gcj02(guess)
        guess = Point(
            lat=guess.lat + (shifted.lat - result.lat), lon=guess.lon + (shifted.lon - result.lon)
        )
    return guess


def _shift_in_metres(x: float, y: float) -> tuple[float, float]:
    def waves(value: float, *terms: tuple[float, float]) -> float:
        return 2 / 3 * sum(height * sin(pi * value / length) for height, length in terms)

    ripple = waves(x, (20, 1 / 6), (20, 1 / 2))
    north = -100 + 2 * x + 3 * y + 0.2 * y * y + 0.1 * x * y + 0.2 * sqrt(abs(x))
    east = 300 + x + 2 * y + 0.1 * x * x + 0.1 * x * y + 0.1 * sqrt(abs(x))
    return (
        north + ripple + waves(y, (20, 1), (40, 3), (160, 12), (320, 30)),
        east + ripple + waves(x, (20, 1), (40, 3), (150, 12), (300, 30)),
    )
