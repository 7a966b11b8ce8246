from skillgraph.lesson import expect
from skillgraph.services.maps.gcj02 import to_gcj02
from skillgraph.services.maps.places import Point

HINT = 'The location is "longitude,latitude" in GCJ-02: split it, build a Point, use to_wgs84.'


def verify(read_poi):
    cases = [(Point(lat=43.8, lon=87.6), [], ""), (Point(lat=31.2, lon=121.5), "1号", "1号")]
    for truth, sent, address in cases:
        got = read_poi({"name": "店", "location": to_gcj02(truth).lon_lat(), "address": sent})
        expect(
            isinstance(got, tuple) and len(got) == 3 and isinstance(got[2], Point),
            "Return a tuple: the name, the address and a Point.",
        )
        expect(got[:2] == ("店", address), f"I expected {('店', address)}, and got {got[:2]}.")
        off = truth.metres_to(got[2])
        expect(off < 5_000, f"The point is {off / 1000:,.0f} km off. Which number comes first?")
        expect(off < 5, f"The point is {off:.0f} m off. Is it in WGS-84?")
