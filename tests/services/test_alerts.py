from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgraph.services.alerts import WeatherAlerts
from skillgraph.services.base import BadRequest, NotInSamples, Unavailable
from skillgraph.services.us_states import STATES, state_code


def alerts(*properties):
    return {"features": [{"properties": fields} for fields in properties]}


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *[(text, "CA") for text in ("California", "ca", "CA", " california\n", "US-CA", "ＣＡ")],
        ("N.Y.", "NY"),
        ("new\xa0york state", "NY"),
        ("the State of Texas", "TX"),
        ("Austin, TX, USA", "TX"),
        ("Washington", "WA"),
        ("Washington, D.C.", "DC"),
        ("west virginia", "WV"),
    ],
)
def test_states_as_people_type_them(typed, code):
    assert state_code(typed) == code


def test_every_state_is_found_by_name_and_code():
    assert len(STATES) == 56
    assert all(state_code(name) == state_code(code) == code for code, name in STATES.items())


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.text())
def test_any_text_is_a_state_or_a_bad_request(text):
    with suppress(BadRequest):
        assert state_code(text) in STATES


def test_an_unknown_state_is_no_outage(loopback):
    with pytest.raises(BadRequest, match="Did you mean California"):
        WeatherAlerts(loopback.url).report("Calfornia")
    assert loopback.requests == []


def test_the_worst_alerts_come_first_and_the_rest_are_counted(loopback):
    fog = {"event": "Fog", "severity": "Minor", "areaDesc": "Bay; " * 99, "instruction": None}
    tornado = {"event": "Tornado", "severity": "Extreme", "areaDesc": "Yolo", "ends": None}
    tornado |= {"expires": "2026-01-10T18:00:00-08:00", "instruction": "Take\ncover."}
    loopback.reply(alerts(*[fog] * 200, tornado))
    report = WeatherAlerts(loopback.url).report("ca")
    assert loopback.requests[0].params == {"area": "CA", "status": "actual"}
    assert report.splitlines()[:2] == [
        "201 active alerts for California.",
        "- Tornado (Extreme): Yolo, until 2026-01-10 18:00 UTC-08:00. Take cover.",
    ]
    assert report.endswith("Not shown: 196 x Fog.")
    assert len(report) < 800
    assert "Fog" not in WeatherAlerts(loopback.url).report("ca", severe_only=True)


def test_no_alerts(loopback):
    loopback.reply(alerts())
    assert WeatherAlerts(loopback.url).report("Ohio") == "No active alerts for Ohio."


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (("", 429), "limiting requests"),
        (("", 500), "HTTP 500"),
        (("<html>",), "could not be read"),
        (({"features": {}},), "could not be read"),
        ((alerts({"event": None}),), "could not be read"),
    ],
)
def test_a_failure_never_reads_as_no_alerts(loopback, reply, message):
    loopback.reply(*reply)
    with pytest.raises(Unavailable, match=message):
        WeatherAlerts(loopback.url).report("CA")


def test_a_timeout(loopback):
    loopback.hang()
    with pytest.raises(Unavailable, match=r"did not answer within 0\.2 s"):
        WeatherAlerts(loopback.url, timeout=0.2).report("CA")


def test_samples_say_so_and_admit_their_gaps():
    assert WeatherAlerts().report("NY") == (
        "[sample data] No active alerts for New York. This report is invented."
    )
    with pytest.raises(NotInSamples, match="but not OH"):
        WeatherAlerts().report("Ohio")


@pytest.mark.parametrize(
    ("name", "events"),
    [
        ("oregon_2019", ["Flood Watch"]),
        ("arizona_2024", ["Excessive Heat Warning", "Air Quality Alert"]),
    ],
)
def test_real_replies(loopback, shared_dir, name, events):
    loopback.reply((shared_dir / f"data/services/nws_alerts_{name}.json").read_text())
    assert [alert.event for alert in WeatherAlerts(loopback.url).active("OR").value] == events
