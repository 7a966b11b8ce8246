"""Stock prices as a tool."""

from langchain_core.tools import BaseTool

from skillgraph.services.stocks import StockPrices
from skillgraph.tools.base import read_only_tool

# Some exchanges quote in hundredths, which a model would take for pounds, rand or shekels.
SMALL_UNITS = {"GBp": "pence (GBp)", "ZAc": "South African cents", "ILA": "Israeli agorot"}


def make_stock_tool(prices: StockPrices) -> BaseTool:
    """A `get_stock_price` tool that asks `prices`."""

    @read_only_tool
    def get_stock_price(ticker: str) -> str:
        """Last closing price of a stock, by ticker such as AAPL."""
        answer = prices.previous_close(ticker)
        close = answer.value
        price = f"{close.price:.2f}" if close.price >= 10 else f"{close.price:.5g}"
        currency = SMALL_UNITS.get(close.currency, close.currency)
        text = f"{close.company} ({close.ticker}) closed on {close.day} at {price} {currency}."
        # A small model repeats what comes last, so the figure does and the caveat does not.
        return answer.marked(f"Invented for practice: {text}" if answer.sample else text)

    return get_stock_price


get_stock_price = make_stock_tool(StockPrices())
