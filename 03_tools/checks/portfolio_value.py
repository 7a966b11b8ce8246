from types import SimpleNamespace

from skillgraph.lesson import expect
from skillgraph.services.base import Unavailable

HINT = "Catch ServiceError inside the loop, and keep a dict of totals by close.currency."

PRICES = {"A": (2.5, "USD"), "B": (10.0, "USD"), "C.BO": (100.0, "INR")}


def previous_close(ticker):
    if ticker not in PRICES:
        raise Unavailable("The service did not answer.")
    return SimpleNamespace(price=PRICES[ticker][0], currency=PRICES[ticker][1])


def verify(answer):
    result = answer({"A": 4, "DOWN": 1, "B": 3, "C.BO": 2}, previous_close)
    expect(isinstance(result, tuple) and len(result) == 2, "Return the totals and the list.")
    totals, failed = result
    expect(totals == {"USD": 40, "INR": 200}, f"Expected 40 USD and 200 INR, not {totals}.")
    expect(failed == ["DOWN"], f"DOWN could not be priced, but the list is {failed}.")
