from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from skillgraph.lesson import expect

HINT = "Find the position of the last 'human' message. Copy each 'tool' message before it."


def verify(clear_old_results):
    messages = []
    for n in "123":
        call = AIMessage("call", tool_calls=[{"name": "search", "args": {}, "id": n}])
        messages += [HumanMessage("question"), call, ToolMessage(f"page {n}", tool_call_id=n)]
    call = AIMessage("call", tool_calls=[{"name": "search", "args": {}, "id": "4"}])
    messages += [call, ToolMessage("page 4", tool_call_id="4"), AIMessage("answer")]
    originals = [message.text for message in messages]

    found = clear_old_results(messages)
    expect(isinstance(found, list), f"Return a list of messages, not {found!r:.60}.")
    expect([m.text for m in messages] == originals, "The original messages were changed.")
    ids = [message.tool_call_id for message in found if message.type == "tool"]
    expect(ids == ["1", "2", "3", "4"], f"Calls 1 to 4 each need a result, and {ids} have one.")
    expected = ["[cleared]" if text in ("page 1", "page 2") else text for text in originals]
    got = [message.text for message in found]
    expect(got == expected, f"Expected {expected}, and got {got}.")
