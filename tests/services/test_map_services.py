"""The map and position clients, on a loopback server. Every reply here is invented."""

import json
from dataclasses import replace
from itertools import count

import pytest

from skillgraph.services import position
from skillgraph.services.base import Unavailable
from skillgraph.services.maps import amap, lookup, open_meteo, osrm, photon
from skillgraph.services.maps.gcj02 import to_gcj02, to_wgs84
from skillgraph.services.maps.places import Point
from skillgraph.tools import location, maps

CLIENTS = [
    (amap, "SERVICE"),
    (open_meteo, "GEOCODING"),
    (open_meteo, "FORECAST"),
    (osrm, "SERVICE"),
    (photon, "SERVICE"),
    (position, "IP_SERVICE"),
]
BEIJING, BEIJING_GCJ02 = Point(lat=39.911954, lon=116.377817), "116.384047,39.913345"
PARIS, NEXT_DOOR = "48.85,2.35", "48.86,2.36"
KEY = "not-a-real-key"


@pytest.fixture(autouse=True)
def server(loopback, monkeypatch):
    """Stands in for every service, so the replies are queued in the order of the requests."""
    for module, name in CLIENTS:
        local = replace(getattr(module, name), base_url=loopback.url, min_interval=0, pause=0)
        monkeypatch.setattr(module, name, local)
    return loopback


@pytest.fixture
def amap_key(monkeypatch):
    monkeypatch.setenv("AMAP_KEY", KEY)


def ask(tool, **args):
    return tool.invoke(args)


def town(name, lat, lon, **more):
    return {"name": name, "latitude": lat, "longitude": lon, "population": 20_000, **more}


def feature(lat, lon, **properties):
    return {"geometry": {"coordinates": [lon, lat]}, "properties": properties}


def amap_ok(**fields):
    return {"status": "1", "info": "OK", "infocode": "10000", **fields}


def amap_failure(code, info):
    return {"status": "0", "info": info, "infocode": code}


def regeocode(address="北京市西城区某街"):
    area = {"city": [], "citycode": "010", "adcode": "110102"}
    return amap_ok(regeocode={"formatted_address": address, "addressComponent": area})


REQUESTS = {
    "amap": lambda: amap.address(BEIJING),
    "towns": lambda: open_meteo.towns("Paris"),
    "forecast": lambda: open_meteo.weather(BEIJING),
    "osrm": lambda: osrm.route(BEIJING, BEIJING, "driving"),
    "photon": lambda: photon.search("cafe", BEIJING),
    "ip": lambda: position.position_by_ip(),
}


@pytest.mark.parametrize("client", REQUESTS)
@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        ("slow down", 429, "limiting requests"),
        ("<html>", 503, "failing"),
        ("<html>", 200, "could not be read"),
        ({"results": [{}], "routes": 1}, 200, "could not be read"),
        (None, None, "did not answer within"),
    ],
    ids=["throttled", "5xx", "not-json", "wrong-shape", "timeout"],
)
def test_failures_are_plain(server, amap_key, monkeypatch, client, body, status, message):
    monkeypatch.setenv("SKILLGRAPH_IP_LOOKUP", "on")
    if status:
        server.reply(body, status)
    else:
        server.hang()
        for module, name in CLIENTS:
            monkeypatch.setattr(module, name, replace(getattr(module, name), timeout=0.05))
    with pytest.raises(Unavailable, match=message) as failure:
        REQUESTS[client]()
    assert KEY not in str(failure.value)


def test_a_region_chooses_among_namesakes(server):
    texas = town("Paris", 33.66, -95.56, admin1="Texas", country="United States")
    server.reply({"results": [town("Paris", 48.85, 2.35, country="France"), texas]})
    assert ask(maps.geocode, place="Paris, Texas") == (
        "[Source: Open-Meteo.com, GeoNames] "
        "Paris, Texas, United States: latitude 33.6600, longitude -95.5600"
    )
    assert [request.params["name"] for request in server.requests] == ["Paris"]
    assert server.requests[0].headers["User-Agent"].startswith("skillgraph/")


def test_what_is_no_town_is_found_in_openstreetmap(server):
    house = feature(51.5, -0.1, housenumber="1", street="High Street", city="Ely", country="UK")
    server.reply({"results": [town("Highstreet Green", 52, 0.5)]})
    server.reply({"features": [house, feature(50, 50, name="High Street")]})
    assert "] 1 High Street, Ely, UK: latitude 51.5000" in ask(maps.geocode, place="1 High Street")
    assert server.requests[1].params == {"q": "1 High Street", "limit": "5", "lang": "en"}
    assert lookup.find("High Street", near=Point(lat=50.1, lon=50)).value[0].point.lat == 50


def test_no_match_says_what_to_try(server):
    server.reply({})
    server.reply({"features": []})
    assert "Try its full name" in ask(maps.geocode, place="12 Nowhere Road")


def test_an_outage_is_not_reported_as_no_such_place(server):
    server.reply("", 403)
    server.reply({"features": []})
    assert ask(maps.geocode, place="Lyon") == "Open-Meteo refused to answer (HTTP 403)."


def test_an_outage_falls_back_on_marked_samples(server, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_SERVICES", "auto")
    server.reply("", 503)
    text = ask(maps.route_planning, origin="Tiananmen", destination="Capital Airport")
    assert text.startswith("[sample data]")
    assert "not a live result" in text
    assert "Source:" not in text


def test_a_kind_of_place_is_searched_by_its_tag_and_sorted_by_distance(server):
    near = feature(48.851, 2.35, name="Zed", street="Rue A", housenumber="4", country="France")
    server.reply({"features": [feature(48.87, 2.35, name="Abe"), near]})
    assert ask(maps.search_poi, keyword="Coffee shops", near=PARIS).splitlines() == [
        "[Source: Photon, © OpenStreetMap contributors] Nearest to 48.85000,2.35000:",
        "- Zed, 4 Rue A: 110 m",
        "- Abe: 2.2 km",
    ]
    [request] = server.requests
    assert request.path == "/reverse"
    assert (request.params["osm_tag"], request.params["radius"]) == ("amenity:cafe", "5")


def test_a_name_is_searched_within_reach_and_an_empty_result_is_an_answer(server):
    server.reply({"features": [feature(48.89, 2.41, name="Joe & Co, in the box's corner")]})
    assert "was found within 5 km" in ask(maps.search_poi, keyword="Joe & Co", near=PARIS)
    [request] = server.requests
    assert (request.path, request.params["q"]) == ("/api", "Joe & Co")
    assert request.params["bbox"] == "2.281546,48.804955,2.418454,48.895045"


def test_an_address(server):
    server.reply({"features": [feature(48, 2, name="Rue A", district="4e", country="France")]})
    server.reply({"features": []})
    assert ask(maps.regeocode, latitude=48.85, longitude=2.35).endswith("] Rue A, 4e, France")
    assert "No address" in ask(location.parse_address_from_coords, latitude=0, longitude=-30)


def osrm_route(*steps):
    legs = [{"steps": [{"name": n, "distance": d, "maneuver": m} for n, d, m in steps]}]
    return {"code": "Ok", "routes": [{"distance": 1500, "duration": 3900, "legs": legs}]}


def test_a_walk_goes_to_the_foot_server_longitude_first(server):
    left = {"type": "turn", "modifier": "sharp left"}
    server.reply(osrm_route(("A", 200, {"type": "depart"}), ("A", 100, left), ("B", 1200, left)))
    text = ask(maps.route_planning, origin=PARIS, destination=NEXT_DOOR, mode="walking")
    assert text.splitlines()[1:3] == ["- Start on A (300 m)", "- Turn left onto B (1.2 km)"]
    assert "1.5 km, about 1 h 5 min" in text
    assert server.requests[0].path == (
        "/routed-foot/route/v1/driving/2.350000,48.850000;2.360000,48.860000"
    )


def test_a_long_route_keeps_its_longest_steps_in_order(server):
    server.reply(osrm_route(*[(f"R{n}", 100 + n, {"type": "turn"}) for n in range(30)]))
    lines = ask(maps.route_planning, origin=PARIS, destination=NEXT_DOOR).splitlines()
    assert lines[1:3] == ["The 10 longest of 30 steps:", "- Continue on R20 (120 m)"]


def test_routes_that_do_not_exist(server):
    server.reply({"code": "NoRoute"}, 400)
    server.reply({**osrm_route(), "waypoints": [{"distance": 3}, {"distance": 4e6}]})
    for _ in range(2):
        assert "No road" in ask(maps.route_planning, origin=PARIS, destination="40.7,-74")
    assert "AMAP_KEY" in ask(maps.route_planning, origin=PARIS, destination=PARIS, mode="transit")


def test_weather_with_gaps(server):
    now = {"temperature_2m": 7.4, "relative_humidity_2m": None, "wind_speed_10m": 3}
    daily = {"weather_code": [73, None], "temperature_2m_min": [-0.2, None]}
    daily["temperature_2m_max"] = [4, None]
    server.reply({"current": {**now, "weather_code": 48}, "daily": daily})
    assert ask(maps.get_weather, place=PARIS).splitlines()[1:4] == [
        "Now: fog, 7 °C, wind 3 km/h",
        "Today: snow, 0 to 4 °C",
        "Tomorrow: not reported",
    ]


def test_other_peoples_captured_replies(server, shared_dir):
    def serve(name):
        file = shared_dir / "data" / "services" / f"{name}.json"
        server.replies.clear()
        server.reply(json.loads(file.read_text(encoding="utf-8")))

    serve("open_meteo_geocoding")
    assert "Population: 153,655" in ask(maps.get_district_info, name="Enschede")
    serve("open_meteo_geocoding_empty")
    assert "No town" in ask(maps.get_district_info, name="Enschede")
    serve("open_meteo_current")
    assert "partly cloudy, 18 °C, humidity 66%" in ask(maps.get_weather, place=PARIS)
    serve("osrm_route_berlin")
    assert "4.7 km, about 11 min" in ask(maps.route_planning, origin=PARIS, destination=PARIS)


def test_gcj02_shifts_china_only_and_can_be_undone():
    assert to_gcj02(BEIJING).lon_lat() == BEIJING_GCJ02
    assert to_gcj02(Point(lat=48.85, lon=2.35)) == Point(lat=48.85, lon=2.35)
    for lat, lon in zip(range(20, 50, 2), count(80, 3.3)):
        point = Point(lat=lat, lon=lon)
        assert 50 < point.metres_to(to_gcj02(point)) < 800
        assert point.metres_to(to_wgs84(to_gcj02(point))) < 0.01


def test_amap_is_spoken_to_in_gcj02_and_read_as_wgs84(server, amap_key):
    server.reply(amap_ok(geocodes=[{"formatted_address": "某处", "location": BEIJING_GCJ02}]))
    server.reply(regeocode())
    server.reply(amap_ok(pois=[{"name": "麦当劳", "address": [], "location": BEIJING_GCJ02}]))
    assert ask(maps.geocode, place="某处") == (
        "[Source: Amap] 某处: latitude 39.9120, longitude 116.3778"
    )
    assert "西城区" in ask(maps.regeocode, latitude=BEIJING.lat, longitude=BEIJING.lon)
    assert "- 麦当劳: 0 m" in ask(maps.search_poi, keyword="McDonald's", near=str(BEIJING))
    assert server.requests[1].params == {"location": BEIJING_GCJ02, "key": KEY}
    assert server.requests[2].params["keywords"] == "麦当劳"


def test_amap_routes(server, amap_key):
    steps = [{"instruction": "向东步行", "distance": "900"}]
    ride = {"name": "1号线", "departure_stop": {"name": "甲"}, "arrival_stop": {"name": "乙"}}
    segments = [
        {"walking": {"distance": "300"}, "bus": {"buslines": [{**ride, "distance": "8000"}] * 2}},
        {"walking": [], "bus": {"buslines": []}, "railway": {"via_stops": []}, "taxi": []},
    ]
    server.reply(amap_ok(route={"paths": [{"distance": "900", "duration": "720", "steps": steps}]}))
    server.reply(regeocode())
    server.reply(regeocode())
    server.reply(amap_ok(route={"transits": [{"duration": "1800", "segments": segments}]}))
    ends = {"origin": str(BEIJING), "destination": "40,116.5"}
    assert "12 min.\n- 向东步行 (900 m)" in ask(maps.route_planning, **ends, mode="walking")
    assert ask(maps.route_planning, **ends, mode="transit").endswith(
        "8.3 km, about 30 min.\n- Walk (300 m)\n- Take 1号线 from 甲 to 乙 (8 km)"
    )
    assert server.requests[0].path == "/direction/walking"
    assert server.requests[-1].params["cityd"] == "010"


def test_amap_weather_and_districts(server, amap_key):
    cast = {"dayweather": "晴", "daytemp": "9", "nighttemp": "-2"}
    city = {"name": "北京市", "adcode": "110000", "level": "province", "center": BEIJING_GCJ02}
    server.reply(regeocode())
    server.reply(amap_ok(lives=[{"weather": "阴", "temperature": "5", "humidity": "30"}]))
    server.reply(amap_ok(forecasts=[{"casts": [cast]}]))
    server.reply(amap_ok(districts=[{**city, "districts": [{"name": "东城区"}]}]))
    assert "阴, 5 °C, humidity 30%\nToday: 晴, -2 to 9" in ask(maps.get_weather, place="39.9,116.4")
    assert server.requests[1].params["city"] == "110102"
    assert "Divided into: 东城区" in ask(maps.get_district_info, name="北京")


def test_amaps_failures_come_with_http_200(server, amap_key):
    server.reply(amap_failure("10009", "USERKEY_PLAT_NOMATCH"))
    server.reply(amap_failure("10021", "CUQPS_HAS_EXCEEDED_THE_LIMIT"))
    server.reply(regeocode())
    server.reply(amap_failure("10003", "DAILY_QUERY_OVER_LIMIT"))
    assert 'key of the "Web service" type' in ask(maps.geocode, place="北京")
    assert "西城区" in ask(maps.regeocode, latitude=39.9, longitude=116.4)
    assert "quota" in ask(
        maps.route_planning, origin="40,116", destination="40,117", mode="transit"
    )


@pytest.mark.parametrize("code", ["10015", "10016", "10022", "10029"])
def test_a_busy_amap_is_asked_again(server, amap_key, code):
    server.reply(amap_failure(code, "BUSY"))
    server.reply(regeocode())
    assert "西城区" in ask(maps.regeocode, latitude=39.9, longitude=116.4)


@pytest.mark.parametrize("code", ["10045", "40000", "40003"])
def test_a_spent_quota_is_named_and_not_asked_again(server, amap_key, code):
    server.reply(amap_failure(code, "RUN_OUT"))
    trip = {"origin": "40,116", "destination": "40,117", "mode": "transit"}
    assert "quota of AMAP_KEY is used up" in ask(maps.route_planning, **trip)
    assert len(server.requests) == 1


def test_what_amap_lacks_goes_to_the_open_services(server, amap_key):
    server.reply(amap_ok(count="0", geocodes=[]))
    server.reply({"results": [town("Lyon", 45.7, 4.8)]})
    server.reply(osrm_route())
    assert "OSRM" in ask(maps.route_planning, origin="Lyon", destination=PARIS)
    assert [request.path[:8] for request in server.requests] == ["/geocode", "/search", "/routed-"]


def test_sample_mode_contacts_nothing_even_with_a_key(server, amap_key, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_SERVICES", "sample")
    assert ask(maps.get_weather, place="北京").startswith("[sample data] Weather at 北京")
    assert server.requests == []


def test_without_consent_or_position_the_agent_must_ask(server, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_SERVICES", "auto")
    for tool in (location.get_current_location, location.get_gps_coordinates, maps.get_weather):
        assert "Ask the user" in ask(tool)
    assert "consent" in ask(location.get_location_by_ip)
    assert server.requests == []


def test_an_ip_lookup_with_consent(server, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_SERVICES", "auto")
    monkeypatch.setenv("SKILLGRAPH_IP_LOOKUP", "on")
    server.reply({"success": True, "city": "Lyon", "latitude": 45.7, "longitude": 4.8})
    server.reply({"success": False, "message": "Reserved range"})
    server.reply("", 503)
    assert ask(location.get_current_location).startswith(
        "Lyon. Latitude 45.7000, longitude 4.8000 (from the IP address: right to the city at best"
    )
    assert "Reserved range" in ask(location.get_location_by_ip)
    outage = ask(location.get_current_location)
    assert "Ask the user" in outage
    assert "Shanghai" not in outage
    assert "private" in ask(location.get_location_by_ip, ip="192.168.1.5")
    assert "not an IP address" in ask(location.get_location_by_ip, ip="../x")


def test_with_accounts_the_servers_position_is_nobodys(server, monkeypatch):
    for name, value in {"ACCOUNTS": "on", "IP_LOOKUP": "on", "POSITION": PARIS}.items():
        monkeypatch.setenv(f"SKILLGRAPH_{name}", value)
    assert "Ask the user" in ask(location.get_current_location)
    assert server.requests == []
