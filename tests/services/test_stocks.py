"""The real yfinance runs, with its transport replaced: Yahoo's address is fixed."""

import threading
import time
from contextlib import suppress

import httpx
import pytest
import yfinance
from curl_cffi.requests.exceptions import DNSError, HTTPError, Timeout
from hypothesis import given, settings
from hypothesis import strategies as st
from yfinance.data import YfData
from yfinance.exceptions import YFRateLimitError

from skillgraph.services.base import BadRequest
from skillgraph.services.stocks import StockPrices, yahoo_ticker
from skillgraph.tools.stocks import get_stock_price, make_stock_tool

DAY = 86_400
THURSDAY = 1_767_880_800  # 2026-01-08, 14:00 UTC


def chart(closes, first=THURSDAY, bell=THURSDAY, currency="USD"):
    session = {"timezone": "UTC", "gmtoffset": 0, "start": bell - 3600, "end": bell}
    meta = {
        "currency": currency,
        "longName": "Acme",
        "instrumentType": "EQUITY",
        "exchangeTimezoneName": "UTC",
        "validRanges": ["1d", "5d", "1mo"],
        "currentTradingPeriod": {"regular": session},
    }
    quote = dict.fromkeys(("open", "high", "low", "close"), closes) | {"volume": [9] * len(closes)}
    indicators = {"quote": [quote], "adjclose": [{"adjclose": [c and c / 2 for c in closes]}]}
    days = [first + n * DAY for n in range(len(closes))]
    result = {"meta": meta, "timestamp": days, "indicators": indicators}
    return httpx.Response(200, json={"chart": {"result": [result], "error": None}})


def refusal(status, description):
    error = {"code": "Error", "description": description}
    return httpx.Response(status, json={"chart": {"result": None, "error": error}})


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    yfinance.set_tz_cache_location(str(tmp_path_factory.mktemp("yfinance")))


@pytest.fixture
def ask(monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_SERVICES", "live")

    def ask(reply, ticker="ACME", timeout=60):
        def get(self, url, *_, **__):
            if isinstance(reply, Exception):
                raise reply
            response = reply() if callable(reply) else reply
            if "/v7/" in url:  # where yfinance looks for the time zone of an unknown ticker
                response = httpx.Response(200, json={"quoteResponse": {"result": []}})
            response.request = httpx.Request("GET", url)
            return response

        monkeypatch.setattr(YfData, "get", get)
        monkeypatch.setattr(YfData, "cache_get", get)
        return make_stock_tool(StockPrices(timeout)).invoke(ticker)

    return ask


@pytest.mark.parametrize(
    ("typed", "ticker"),
    [
        *[(text, "AAPL") for text in ("aapl", "$AAPL", " AAPL\n", "NASDAQ: aapl", "'AAPL'")],
        *[(text, "BRK-B") for text in ("BRK.B", "brk/b", "BRK B", "BRK-B")],
        *[(text, text) for text in ("RELIANCE.BO", "VOD.L", "7203.T", "^GSPC", "M&M.NS")],
        ("bt.a.l", "BT-A.L"),
    ],
)
def test_tickers_as_people_type_them(typed, ticker):
    assert yahoo_ticker(typed) == ticker


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.text("aB.c/$^-? #1\n", max_size=8))
def test_a_ticker_is_safe_in_a_url_and_stays_as_it_is(text):
    with suppress(BadRequest):
        ticker = yahoo_ticker(text)
        assert not set(ticker) & set("/?# \n")
        assert yahoo_ticker(ticker) == ticker


def test_the_last_close_unadjusted_with_date_and_currency(ask):
    assert ask(chart([10.0, 12.5, None])) == "Acme (ACME) closed on 2026-01-09 at 12.50 USD."
    assert "80.40 pence" in ask(chart([80.4], currency="GBp"))
    assert "0.00042 USD" in ask(chart([0.00042]))


def test_a_day_still_trading_is_not_a_close(ask):
    bell = int(time.time()) + 3600
    assert "at 10.00 USD" in ask(chart([10.0, 12.5], first=bell - DAY, bell=bell))


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (refusal(404, "No data found, symbol may be delisted"), "has no recent price for ACME"),
        (chart([]), "no recent price for ACME"),
        (YFRateLimitError(), "is limiting requests"),
        (refusal(500, "Internal error"), "no clear reason"),
        (httpx.Response(503, text="<html>Will be right back</html>"), "could not be read"),
        (httpx.Response(200, text="<html>"), "could not be read"),
        (httpx.Response(200, json={"finance": {"error": "Bad Gateway"}}), "no clear reason"),
        (HTTPError("Unauthorized", response=httpx.Response(401)), "refused to answer (HTTP 401)"),
        (DNSError("Could not resolve host"), "could not be reached"),
    ],
)
def test_an_unknown_ticker_is_told_from_an_outage(ask, reply, message):
    ask(chart([10.0]))  # so that yfinance knows the time zone, whichever test ran first
    assert message in ask(reply)


def test_a_ticker_never_seen_before(ask):
    reply = refusal(404, "No data found, symbol may be delisted")
    assert "has no recent price for NOPE" in ask(reply, "nope")
    assert "could not be reached" in ask(DNSError("no network"), "other")


def test_a_timeout(ask):
    def hang():
        threading.Event().wait()  # for ever, so that it never meets the real transport

    assert ask(hang, timeout=0.5) == "Yahoo Finance did not answer within 0.5 s."


def test_there_is_time_to_go_on_without_a_cookie(monkeypatch):
    waits = []

    def get(url, timeout, **_):
        if "/chart/" not in url:
            waits.append(timeout)
            raise Timeout("timed out")
        response = chart([10.0])
        response.request = httpx.Request("GET", url)
        return response

    monkeypatch.setenv("SKILLGRAPH_SERVICES", "live")
    monkeypatch.setattr(YfData()._session, "get", get)
    monkeypatch.setattr(YfData, "_load_cookie_curlCffi", lambda _: False)
    assert StockPrices(timeout=60).previous_close("NEW").value.price == 10
    assert 0 < sum(waits) <= 40


def test_in_an_outage_a_sample_is_marked_and_a_gap_is_the_outage(ask, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_SERVICES", "auto")
    text = ask(DNSError("no network"), "AAPL")
    assert text.startswith("[sample data] Yahoo Finance could not be reached.")
    assert "Invented for practice: Apple" in text
    assert ask(DNSError("no network"), "IBM").startswith("Yahoo Finance could not be reached.")


def test_samples():
    assert "1400.50 INR" in get_stock_price.invoke("reliance.bo")
    assert "samples have no price for IBM" in get_stock_price.invoke("IBM")
