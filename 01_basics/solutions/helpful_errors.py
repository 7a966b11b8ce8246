@tool
def square_root(x: float) -> float:
    """The square root of x."""
    if x < 0:
        raise ValueError(f"{x} is negative, so it has no square root. Use a number from 0 up.")
    return math.sqrt(x)


def make_tool_node(tools):
    def explain(error: ValueError | ToolInvocationError) -> str:
        return f"Error: {error}"

    return ToolNode(tools, handle_tool_errors=explain)
