"""Arithmetic, which a language model cannot be trusted to do in its head."""

import math
import operator
from collections.abc import Callable
from decimal import Decimal

from langchain_core.tools import ToolException

from skillgraph.tools.base import read_only_tool

LARGEST_EXACT_FLOAT = 2**53


@read_only_tool
def add(a: float, b: float) -> float:
    """Add a and b."""
    return _calculate(operator.add, a, b)


@read_only_tool
def subtract(a: float, b: float) -> float:
    """Subtract b from a."""
    return _calculate(operator.sub, a, b)


@read_only_tool
def multiply(a: float, b: float) -> float:
    """Multiply a by b."""
    return _calculate(operator.mul, a, b)


@read_only_tool
def divide(a: float, b: float) -> float:
    """Divide a by b."""
    if b == 0:
        raise ToolException(f"Cannot divide {a:g} by zero.")
    return _calculate(operator.truediv, a, b)


def _calculate(operation: Callable[[Decimal, Decimal], Decimal], a: float, b: float) -> float:
    """Work in decimal, so that 0.1 + 0.2 is 0.3, and give whole numbers without a ".0"."""
    if not (math.isfinite(a) and math.isfinite(b)):
        raise ToolException(f"Both numbers must be finite, not {a} and {b}.")
    exact = operation(Decimal(repr(a)), Decimal(repr(b)))
    result = float(exact)
    if not math.isfinite(result):
        raise ToolException(f"The result, {exact:.3e}, is too large.")
    # A larger argument was rounded on arrival, so all its digits would be false precision.
    reliable = max(abs(a), abs(b)) <= LARGEST_EXACT_FLOAT and abs(exact) < 10**28
    return int(exact) if reliable and exact == exact.to_integral_value() else result
