"""Closing prices from Yahoo Finance, through `yfinance`."""

import math
import re
import unicodedata
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any

from skillgraph.errors import extra
from skillgraph.services.base import (
    Answer,
    BadRequest,
    NotInSamples,
    Unavailable,
    garbled,
    live_or_sample,
    load_sample,
    parsed,
    shorten,
    unreachable,
    within,
)

NAME = "Yahoo Finance"


@dataclass(frozen=True)
class Close:
    ticker: str
    company: str
    price: float
    currency: str
    day: date


def yahoo_ticker(text: str) -> str:
    """A ticker as Yahoo spells it: "$aapl" is AAPL, BRK.B is BRK-B, and RELIANCE.BO stays."""
    ticker = unicodedata.normalize("NFKC", text).strip().strip("\"'“”").upper()
    ticker = re.sub(r"^(\$|(NASDAQ|NYSE|AMEX) ?: ?)", "", ticker)
    # A, B and C are share classes. Any other suffix names an exchange.
    ticker = re.sub(r"[./ ]([ABC])(?=$|\.)", r"-\1", ticker)
    if not re.fullmatch(r"\^?[A-Z0-9][A-Z0-9.&=-]{0,19}", ticker):
        raise BadRequest(f"{shorten(text, 40)!r} is not a ticker. Use a symbol such as AAPL.")
    return ticker


@dataclass(frozen=True)
class StockPrices:
    """`timeout` is for the whole answer. A first one takes four requests, or more."""

    timeout: float = 20.0

    def previous_close(self, ticker: str) -> Answer[Close]:
        """The close of the last trading day that has ended."""
        symbol = yahoo_ticker(ticker)
        return live_or_sample(
            lambda: parsed(NAME, lambda reply: _parse(symbol, reply), self._live(symbol)),
            lambda: _parse(symbol, _sample(symbol)),
        )

    def _live(self, symbol: str) -> dict[str, Any]:
        with extra("stocks", "Getting a stock price"):
            import yfinance
            from yfinance.exceptions import YFRateLimitError, YFTickerMissingError

        # Otherwise an unknown ticker and a dead network both give an empty table.
        yfinance.config.debug.hide_exceptions = False

        def ask() -> dict[str, Any]:
            stock = yfinance.Ticker(symbol)
            # yfinance goes on without a cookie, but only after three requests have timed out.
            each = self.timeout / 5
            # A month spans any market holiday.
            history = stock.history(period="1mo", auto_adjust=False, timeout=each)
            closes = {day.date().isoformat(): price for day, price in history["Close"].items()}
            return {"meta": stock.get_history_metadata(), "Close": closes}

        try:
            return within(self.timeout, NAME, ask)
        except Unavailable:
            raise
        except YFRateLimitError:
            raise Unavailable(f"{NAME} is limiting requests. Try again later.") from None
        except YFTickerMissingError as error:
            # Raised for any reply without prices, so only Yahoo's own reason can be trusted.
            reason = getattr(error, "yahoo_reason", None) or ""
            if re.search("delisted|no data found|not found", reason, re.IGNORECASE):
                raise _unknown(symbol) from None
            raise Unavailable(f"{NAME} sent no prices for {symbol}, and no clear reason.") from None
        except Exception as error:  # yfinance lets every kind of failure through
            if (status := getattr(getattr(error, "response", None), "status_code", 0)) >= 400:
                raise Unavailable(f"{NAME} refused to answer (HTTP {status}).") from None
            # A transport's JSON error is an OSError too.
            if isinstance(error, OSError) and not isinstance(error, ValueError):
                raise unreachable(NAME) from None
            raise garbled(NAME) from error


def _parse(symbol: str, reply: dict[str, Any]) -> Close:
    meta = reply["meta"]
    closes = {day: price for day, price in reply["Close"].items() if math.isfinite(price)}
    bell = meta.get("currentTradingPeriod", {}).get("regular", {}).get("end")
    if bell is not None and datetime.now(UTC) < bell:
        closes.pop(bell.date().isoformat(), None)  # still trading: that row is no close yet
    if not closes:
        raise _unknown(symbol)
    day = max(closes)
    company = meta.get("longName") or meta.get("shortName") or symbol
    currency = meta["currency"] or "(currency not given)"
    return Close(symbol, company, float(closes[day]), currency, date.fromisoformat(day))


def _unknown(symbol: str) -> BadRequest:
    return BadRequest(
        f"{NAME} has no recent price for {symbol}. Use the ticker, not the company's name; "
        "outside the US add the exchange, as in RELIANCE.BO."
    )


def _sample(symbol: str) -> dict[str, Any]:
    prices: dict[str, dict[str, Any]] = load_sample("prices")
    if symbol not in prices:
        raise NotInSamples(f"The samples have no price for {symbol}, only {', '.join(prices)}.")
    return prices[symbol]
