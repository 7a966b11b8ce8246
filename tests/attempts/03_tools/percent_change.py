# Wrong: raises without handle_tool_error
from langchain_core.tools import ToolException


@tool
def percent_change(old: float, new: float) -> float:
    """The change from old to new, in percent."""
    if old == 0:
        raise ToolException("There is no percent change from zero. Give the difference instead.")
    return (new - old) / old * 100


# Wrong: expects handle_tool_error to catch a division by zero
@tool
def percent_change(old: float, new: float) -> float:
    """The change from old to new, in percent."""
    return (new - old) / old * 100


percent_change.handle_tool_error = True


# Wrong: reports a fall as a rise
from langchain_core.tools import ToolException


@tool
def percent_change(old: float, new: float) -> float:
    """The change from old to new, in percent."""
    if old == 0:
        raise ToolException("There is no percent change from zero. Give the difference instead.")
    return abs(new - old) / old * 100


percent_change.handle_tool_error = True


# Right: a ratio, in a tool built from a function
from langchain_core.tools import StructuredTool, ToolException


def growth(old: float, new: float) -> float:
    """The change from old to new, in percent. A fall is negative."""
    try:
        return 100 * new / old - 100
    except ZeroDivisionError:
        raise ToolException("old must not be 0. Report the plain difference instead.") from None


percent_change = StructuredTool.from_function(growth, name="percent_change", handle_tool_error=True)
