"""Arithmetic, which a language model cannot be trusted to do in its head."""

import math
from collections.abc import Callable
from decimal import Context, Decimal
from typing import Annotated, Any

from langchain_core.tools import ToolException
from pydantic import PlainSerializer, WrapValidator

from skillgraph.tools.base import read_only_tool

LARGEST_EXACT_FLOAT = 2**53
_FLOATS_LOSE_CENTS = 10**13
_EXACT = Context(prec=700, traps=[])  # enough digits for the sum of any two floats


def _keep_digits(given: Any, as_float: Callable[[Any], float]) -> float | Decimal:
    number = as_float(given)
    if isinstance(given, bool) or not isinstance(given, int | str | Decimal):
        return number
    exact = _EXACT.create_decimal(str(given).strip().replace("_", ""))
    fits = abs(number) < LARGEST_EXACT_FLOAT and exact == Decimal(repr(number))
    return number if fits or not math.isfinite(number) else exact


# The model sees a plain number. One with more digits than a float holds arrives as a Decimal.
_Number = Annotated[float, WrapValidator(_keep_digits), PlainSerializer(lambda number: number)]


@read_only_tool
def add(a: _Number, b: _Number) -> float | Decimal:
    """Add a and b."""
    return _calculate(_EXACT.add, a, b)


@read_only_tool
def subtract(a: _Number, b: _Number) -> float | Decimal:
    """Subtract b from a."""
    return _calculate(_EXACT.subtract, a, b)


@read_only_tool
def multiply(a: _Number, b: _Number) -> float | Decimal:
    """Multiply a by b."""
    return _calculate(_EXACT.multiply, a, b)


@read_only_tool
def divide(a: _Number, b: _Number) -> float | Decimal:
    """Divide a by b."""
    if b == 0:
        raise ToolException(f"Cannot divide {a:g} by zero.")
    return _calculate(_EXACT.divide, a, b)


def _calculate(
    operation: Callable[[Decimal, Decimal], Decimal], a: float, b: float
) -> float | Decimal:
    """Work in decimal, so that 0.1 + 0.2 is 0.3, and give whole numbers without a ".0"."""
    if not (math.isfinite(a) and math.isfinite(b)):
        raise ToolException(f"Both numbers must be finite, not {a} and {b}.")
    exact = operation(Decimal(str(a)), Decimal(str(b)))
    result = float(exact)
    if not math.isfinite(result) or (exact and not result):
        raise ToolException(f"The result, {exact:.3e}, is too {'large' if result else 'small'}.")
    # So large a float was rounded before it came, and all its digits would be false precision.
    if any(isinstance(n, float) and abs(n) >= LARGEST_EXACT_FLOAT for n in (a, b)):
        return result
    if exact == exact.to_integral_value():
        return int(exact)
    if abs(result) < _FLOATS_LOSE_CENTS or exact == Decimal(repr(result)):
        return result
    return Context(prec=exact.adjusted() + 16).normalize(exact)
