from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from skillgraph.lesson import expect
from skillgraph.tools.math import add, divide, multiply, subtract

HINT = 'Only messages whose type is "ai" have tool_calls, and one may have several.'


def verify(answer):
    tools = [subtract, multiply, add, divide]
    both = [{"name": name, "args": {}, "id": name} for name in ("multiply", "divide")]
    results = [ToolMessage("6", name=call["name"], tool_call_id=call["id"]) for call in both]
    messages = [HumanMessage("add"), AIMessage("", tool_calls=both), *results, AIMessage("Done.")]
    got = answer(tools, messages)
    expect(got == ["subtract", "add"], f"Expected ['subtract', 'add'], not {got}.")
    expect(answer([add], []) == ["add"], "With no messages, every tool is unused.")
    got = answer(tools, messages[:2])
    expect(
        got == ["subtract", "add"], f"A call counts even before it has a result. You gave {got}."
    )
