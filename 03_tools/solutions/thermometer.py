thermometer = FastMCP("thermometer")


@thermometer.tool
def convert(degrees: float, to: Literal["C", "F"]) -> float:
    """Convert a temperature to Celsius or Fahrenheit from the other."""
    celsius = degrees if to == "F" else (degrees - 32) * 5 / 9
    if celsius < -273.15:
        raise ToolError(f"{degrees} is below absolute zero.")
    return celsius if to == "C" else celsius * 9 / 5 + 32
