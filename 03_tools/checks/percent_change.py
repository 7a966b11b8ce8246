from langchain_core.tools import BaseTool

from skillgraph.lesson import expect

HINT = "It is (new - old) / old * 100. For zero, raise ToolException and set handle_tool_error."


def verify(answer):
    expect(isinstance(answer, BaseTool), "percent_change is not a tool. Decorate it with @tool.")
    for old, new, wanted in [(200, 250, 25), (80, 60, -25), (0.5, 1.5, 200)]:
        got = answer.invoke({"old": old, "new": new})
        right = isinstance(got, int | float) and abs(got - wanted) < 0.01
        expect(right, f"From {old} to {new} should be {wanted}, not {got!r}.")
    expect(answer.handle_tool_error, "Raise ToolException, and set handle_tool_error = True.")
    call = {"type": "tool_call", "id": "1", "name": "", "args": {"old": 0, "new": 5}}
    expect(answer.invoke(call).status == "error", "A change from zero is not marked as an error.")
