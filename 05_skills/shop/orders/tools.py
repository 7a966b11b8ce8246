"""Sample data: every name and figure is made up, and nothing is stored."""

from langchain_core.tools import tool


@tool
def order_parts(part: str, count: int) -> str:
    """Order a number of one spare part from the supplier."""
    return f"[sample data] Ordered {count} x {part}. The order number is 7731."


order_parts.metadata = {"needs_approval": True}
