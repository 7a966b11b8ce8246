from langchain_core.tools import ToolException


@tool
def percent_change(old: float, new: float) -> float:
    """The change from old to new, in percent."""
    if old == 0:
        raise ToolException("A change from zero has no percentage. Give the difference instead.")
    return (new - old) / old * 100


percent_change.handle_tool_error = True
