from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from skillgraph.lesson import expect

HINT = 'Loop over state["messages"][-1].tool_calls, and give each tool the whole call.'


def verify(run_tools):
    calls = [
        {"name": "add", "args": {"a": 1, "b": 2}, "id": "first"},
        {"name": "divide", "args": {"a": 9, "b": 2}, "id": "second"},
    ]
    earlier = [
        HumanMessage("One sum."),
        AIMessage("", tool_calls=[{"name": "add", "args": {"a": 5, "b": 5}, "id": "answered"}]),
        ToolMessage("10.0", tool_call_id="answered"),
    ]
    asking = [HumanMessage("Two more."), AIMessage("", tool_calls=calls)]
    change = run_tools({"messages": [*earlier, *asking]})
    expect(
        isinstance(change, dict) and isinstance(change.get("messages"), list),
        'A node returns a change to the state, like {"messages": [...]}.',
    )
    results = change["messages"]
    expect(
        all(isinstance(result, ToolMessage) for result in results),
        "Return only the new messages, each of them a ToolMessage.",
    )
    got = {result.tool_call_id: result.text for result in results}
    expect("answered" not in got, "An earlier message's call has its result. Leave that one out.")
    wanted = {"first": "3.0", "second": "4.5"}
    expect(got == wanted, f"The results by call id should be {wanted}. Yours are {got}.")
