# Wrong: each holding overwrites its currency's total
def portfolio_value(holdings, previous_close):
    totals, failed = {}, []
    for ticker, shares in holdings.items():
        try:
            close = previous_close(ticker)
            totals[close.currency] = close.price * shares
        except ServiceError:
            failed.append(ticker)
    return totals, failed


# Wrong: gives up at the first failure
def portfolio_value(holdings, previous_close):
    totals, failed = {}, []
    try:
        for ticker, shares in holdings.items():
            close = previous_close(ticker)
            totals[close.currency] = totals.get(close.currency, 0) + close.price * shares
    except ServiceError:
        failed.append(ticker)
    return totals, failed


# Wrong: adds all the currencies up as dollars
def portfolio_value(holdings, previous_close):
    totals, failed = {}, []
    for ticker, shares in holdings.items():
        try:
            totals["USD"] = totals.get("USD", 0) + previous_close(ticker).price * shares
        except ServiceError:
            failed.append(ticker)
    return totals, failed


# Right: fetches first, then totals with a Counter
from collections import Counter
from contextlib import suppress


def portfolio_value(holdings, previous_close):
    closes = {}
    for ticker in holdings:
        with suppress(ServiceError):
            closes[ticker] = previous_close(ticker)
    totals = Counter()
    for ticker, close in closes.items():
        totals[close.currency] += holdings[ticker] * close.price
    return dict(totals), [ticker for ticker in holdings if ticker not in closes]
