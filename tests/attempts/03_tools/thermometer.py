# Wrong: one limit for both units
thermometer = FastMCP("thermometer")


@thermometer.tool
def convert(degrees: float, to: Literal["C", "F"]) -> float:
    """Convert a temperature to Celsius or Fahrenheit, from the other unit."""
    if degrees < -273.15:
        raise ToolError(f"{degrees} is below absolute zero.")
    return (degrees - 32) * 5 / 9 if to == "C" else degrees * 9 / 5 + 32


# Wrong: uses the limit of the unit that it converts to
thermometer = FastMCP("thermometer")


@thermometer.tool
def convert(degrees: float, to: Literal["C", "F"]) -> float:
    """Convert a temperature to Celsius or Fahrenheit, from the other unit."""
    if degrees < (-273.15 if to == "C" else -459.67):
        raise ToolError(f"{degrees} is below absolute zero.")
    return (degrees - 32) * 5 / 9 if to == "C" else degrees * 9 / 5 + 32


# Wrong: refuses absolute zero itself
thermometer = FastMCP("thermometer")


@thermometer.tool
def convert(degrees: float, to: Literal["C", "F"]) -> float:
    """Convert a temperature to Celsius or Fahrenheit, from the other unit."""
    if degrees <= (-459.67 if to == "C" else -273.15):
        raise ToolError(f"{degrees} is below absolute zero.")
    return (degrees - 32) * 5 / 9 if to == "C" else degrees * 9 / 5 + 32


# Right: an async tool that measures up from absolute zero
from enum import StrEnum


class Unit(StrEnum):
    C = "C"
    F = "F"


thermometer = FastMCP("units")


@thermometer.tool(name="convert")
async def change_unit(degrees: float, to: Unit) -> float:
    """Convert a temperature to Celsius or Fahrenheit, from the other unit."""
    zero, new_zero, scale = (-459.67, -273.15, 5 / 9) if to == "C" else (-273.15, -459.67, 9 / 5)
    if degrees < zero:
        raise ToolError(f"{degrees} is below absolute zero, which is {zero}.")
    return round(new_zero + (degrees - zero) * scale, 10)
