from langchain.agents import create_agent
from langchain_core.tools import tool

from skillgraph.lesson import expect
from skillgraph.testing import ScriptedModel, calls

HINT = (
    "Call the handler, look at .result[-1].tool_calls, and use request.override as `remind` does."
)


@tool
def look() -> str:
    """Look."""
    return "seen"


def verify(hook):
    def requests(done, *replies):
        model = ScriptedModel(replies=[*replies, "Bye."])
        plan = [{"objective": "Feed the cat", "done": done}]
        create_agent(model, [look], middleware=[hook]).invoke({"messages": ["Go"], "plan": plan})
        return model.requests

    expect(len(requests(True, "Bye.")) == 1, "With every task done, the first reply should stand.")
    asked = requests(False, "Bye.", "Bye.")
    expect(len(asked) == 2, f"With a task open, call the model twice. It got {len(asked)} calls.")
    expect("Feed the cat" in asked[1].messages[-1].text, "The added message should name the task.")
    asked = requests(False, calls("look"), "Bye.")
    expect(asked[1].messages[-1].text == "seen", "A reply that calls a tool should stand.")
