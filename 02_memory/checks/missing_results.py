from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from skillgraph.lesson import expect

HINT = "Collect the tool messages' tool_call_id, then go through each AI message's tool_calls."


def verify(missing_results):
    calls = AIMessage("", tool_calls=[{"name": "send", "args": {}, "id": n} for n in "abc"])
    question, result = HumanMessage("Send three."), ToolMessage("Sent.", tool_call_id="b")
    for messages, expected in [
        ([question, calls], ["a", "b", "c"]),
        ([question, calls, result], ["a", "c"]),
        ([question, AIMessage("No.")], []),
    ]:
        found = missing_results(messages)
        expect(isinstance(found, list), f"Return a list, not {found!r:.60}.")
        expect(all(isinstance(m, ToolMessage) for m in found), "Return only new ToolMessages.")
        ids = sorted(message.tool_call_id for message in found)
        expect(ids == expected, f"The open calls are {expected}, and you answered {ids}.")
        expect(all(message.text for message in found), "Tell the model what happened, in words.")
