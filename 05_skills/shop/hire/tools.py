"""Sample data: every name and figure is made up, and nothing is stored."""

from typing import Literal

from langchain_core.tools import tool

EUROS_A_DAY = {"city": 13, "electric": 29, "tandem": 34}


@tool
def hire_price(bike: Literal["city", "electric", "tandem"], days: int = 1) -> str:
    """The price of hiring a bike for some days."""
    return f"[sample data] {bike} bike for {days} day(s): {EUROS_A_DAY[bike] * days} euros"
