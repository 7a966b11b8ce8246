from langchain_core.tools import tool


@tool
def add(a: float, b: float) -> float:
    """Add a and b."""
    return round(a + b, 6)


@tool
def multiply(a: float, b: float) -> float:
    """Multiply a by b."""
    return round(a * b, 6)
