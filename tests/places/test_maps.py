"""The map and location tools, on the samples. tests/services has their live clients."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgraph.context import TurnContext
from skillgraph.services.maps.places import Point, parse_point
from skillgraph.tools import location, maps

IN_BEIJING = TurnContext(position={"latitude": 39.907, "longitude": 116.391, "accuracy": 25})


@pytest.mark.parametrize(
    ("origin", "destination"),
    [
        ("Tiananmen", "the Capital Airport"),
        ("tiananmen square, Beijing", "Beijing Capital International Airport"),
        ("天安门", "首都机场"),
        ("Capital Airport", "here"),
    ],
)
def test_places_are_taken_as_people_say_them(call, origin, destination):
    text = call(maps.route_planning, IN_BEIJING, origin=origin, destination=destination).text
    assert text.startswith("[sample data] Driving from")
    assert "29 km, about 38 min" in text


def test_every_tool_has_samples(call):
    assert "28 km, about 5 h 48 min" in str(
        call(maps.route_planning, origin="Tiananmen", destination="PEK", mode="walking")
    )
    assert "latitude 48.8583, longitude 2.2945" in call(maps.geocode, place="Eiffel Tower").text
    assert "Manhattan" in call(maps.regeocode, latitude=40.758, longitude=-73.985).text
    assert "River Light Cafe" in call(maps.search_poi, keyword="coffee", near="the Bund").text
    assert "Tomorrow: light rain, 14 to 19 °C" in call(maps.get_weather, place="Shanghai").text
    assert "Population: 9,236,032" in call(maps.get_district_info, name="杭州市").text


def test_what_the_samples_lack_is_reported(refusal):
    assert "[sample data] No sample place" in refusal(maps.geocode, place="Atlantis")
    assert "no sample driving route" in refusal(
        maps.route_planning, origin="London", destination="Tokyo"
    )
    assert "samples have no 'bank'" in refusal(maps.search_poi, keyword="bank")


def test_bad_input_names_the_fix(refusal):
    assert "Latitude comes first" in refusal(maps.regeocode, latitude=121.4, longitude=31.2)
    assert "Latitude comes first" in refusal(maps.get_weather, place="121.4,31.2")
    assert "up to 200 characters" in refusal(maps.geocode, place="x" * 201)
    assert "not the name of a place" in refusal(maps.search_poi, keyword="?")
    assert "No destination" in refusal(maps.route_planning, origin="here", destination="")


@pytest.mark.parametrize("here", ["", "nearby", "My current location", "near me", "附近"])
def test_here_is_the_users_position(call, here):
    assert "Red Wall Coffee" in call(maps.search_poi, IN_BEIJING, keyword="cafe", near=here).text


def test_the_position_says_how_it_is_known(call, monkeypatch):
    assert call(location.get_current_location).text == (
        "[sample data] Huangpu District, Shanghai, China. "
        "Latitude 31.2323, longitude 121.4692 (a sample in Shanghai)."
    )
    monkeypatch.setenv("SKILLGRAPH_POSITION", "-33.9,151.2")
    assert call(location.get_current_location).text.startswith(
        "Latitude -33.9000, longitude 151.2000 (from SKILLGRAPH_POSITION"
    )
    assert call(location.get_gps_coordinates, IN_BEIJING).text == (
        "Latitude 39.9070, longitude 116.3910 (from the browser, to within 25 m)."
    )


def test_compass_letters():
    assert parse_point("33.9°S 70.6° W") == Point(lat=-33.9, lon=-70.6)
    assert parse_point("10 Downing Street") is None


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.floats(-90, 90), st.floats(-180, 180))
def test_a_printed_point_reads_back(lat, lon):
    point = Point(lat=lat, lon=lon)
    assert parse_point(str(point)).metres_to(point) < 1
