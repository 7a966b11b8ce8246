from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.prebuilt.tool_node import ToolInvocationError

from skillgraph.lesson import expect

HINT = "Follow tell_the_model, with ValueError | ToolInvocationError in the type hint."


@tool
def buggy(x: float) -> float:
    """A tool with a bug in it."""
    raise KeyError("a bug")


def verify(square_root, make_tool_node):
    node = make_tool_node([square_root, buggy])
    expect(isinstance(node, ToolNode), "make_tool_node should return a ToolNode.")
    graph = StateGraph(MessagesState).add_node("tools", node).add_edge(START, "tools").compile()

    def result_of(name, x):
        request = AIMessage("", tool_calls=[{"name": name, "args": {"x": x}, "id": "1"}])
        return graph.invoke({"messages": [request]})["messages"][-1]

    for x, root in [(9, "3.0"), (0, "0.0")]:
        got = result_of("square_root", x).text
        expect(got == root, f"The square root of {x} is {root}. The model would read {got!r}.")
    failure = result_of("square_root", -16)
    expect(failure.status == "error", "For -16, the tool should raise a ValueError.")
    expect("-16" in failure.text, f"The model would read {failure.text!r}, which omits the -16.")
    try:
        result_of("square_root", "nine")
    except ToolInvocationError:
        expect(False, "x='nine' crashed the run. Your handler replaced the one for bad arguments.")
    try:
        result_of("buggy", 1)
    except KeyError:
        return
    expect(False, "A KeyError from a buggy tool was sent to the model. Let it through.")
