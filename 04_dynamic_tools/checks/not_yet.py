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
        plan = [
            {"objective": "Open the tin", "done": True},
            {"objective": "Feed the cat", "done": done},
        ]
        agent = create_agent(model, [look], middleware=[hook])
        result = agent.invoke({"messages": ["Go"], "plan": plan})
        return model.requests, result["messages"][-1].text

    asked, _ = requests(True, "Bye.")
    expect(len(asked) == 1, "With every task done, the first reply should stand.")
    asked, answer = requests(False, "Bye.", "Fed.")
    expect(len(asked) == 2, f"With a task open, call the model twice. It got {len(asked)} calls.")
    expect("Feed the cat" in asked[1].messages[-1].text, "The added message should name the task.")
    expect(asked[1].messages[0].text == "Go", "Keep the conversation, and add to its end.")
    expect(answer == "Fed.", "Return the second response, not the first.")
    asked, _ = requests(False, calls("look"), "Bye.")
    expect(asked[1].messages[-1].text == "seen", "A reply that calls a tool should stand.")
