# Wrong: no type hints
@tool
def percent_of(percent, amount):
    """Work out a percentage of an amount."""
    return percent * amount / 100


# Wrong: takes whole numbers only
@tool
def percent_of(percent: int, amount: int) -> int:
    """Work out a percentage of an amount."""
    return percent * amount // 100


# Wrong: a plain function, not a tool
def percent_of(percent: float, amount: float) -> float:
    """Work out a percentage of an amount."""
    return percent * amount / 100


# Right: built from a function, with the arguments swapped
from langchain_core.tools import StructuredTool


def share(amount: float, percent: float) -> float:
    return amount * (percent / 100)


percent_of = StructuredTool.from_function(
    share, name="percent_of", description="Take a percentage of an amount: 15 percent of 80 is 12."
)
