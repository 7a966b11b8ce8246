from dataclasses import dataclass

from langchain.agents import create_agent
from langchain_core.tools import tool

from skillgraph.lesson import expect
from skillgraph.testing import ScriptedModel, calls

HINT = "One middleware object serves every run. What belongs to one run must not live on `self`."


@dataclass
class Context:
    tools: list[str]


@tool
def weather() -> str:
    """For anyone."""
    return "rain"


@tool
def compass() -> str:
    """For members."""
    return "north"


def verify(gate):
    meanwhile = []

    def call_compass(_messages):
        if meanwhile:  # another caller's whole run, in the middle of this one
            run(meanwhile.pop())
        return calls("compass")

    def reply(messages):
        return "Done." if messages[-1].type == "tool" else call_compass(messages)

    def run(names):
        return agent.invoke({"messages": ["Which way?"]}, context=Context(names))["messages"][
            2
        ].text

    model = ScriptedModel(replies=[reply], repeat=True)
    agent = create_agent(model, [weather, compass], middleware=[gate()], context_schema=Context)
    member, guest = ["weather", "compass"], ["weather"]
    for names in (member, guest, member):
        ran = run(names) == "north"
        expect(ran == (names is member), f"With {names} allowed, compass ran: {ran}.")
        bound = model.requests[-1].tools
        expect(bound == names, f"With {names} allowed, the model was shown {bound}.")
    meanwhile.append(member)
    expect(run(guest) != "north", "A guest got compass while a member's run overlapped theirs.")
