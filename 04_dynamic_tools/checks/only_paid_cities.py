from types import SimpleNamespace

from langchain.agents import create_agent
from langchain_core.tools import tool

from skillgraph.lesson import expect
from skillgraph.testing import ScriptedModel, calls

HINT = (
    'Start from `refuse`. The city is request.tool_call["args"]["city"], and only weather has one.'
)


def verify(hook):
    ran = []

    @tool
    def weather(city: str) -> str:
        """The weather."""
        ran.append(city)
        return "rain"

    @tool
    def compass() -> str:
        """The direction."""
        ran.append("compass")
        return "north"

    def result_of(call):
        agent = create_agent(
            ScriptedModel(replies=[call, ""]), [weather, compass], middleware=[hook]
        )
        context = SimpleNamespace(cities=["Lima"])
        return agent.invoke({"messages": ["Hello"]}, context=context)["messages"][2]

    expect(result_of(calls("weather", city="Lima")).text == "rain", "A paid city got no weather.")
    expect(result_of(calls("compass")).text == "north", "A call to compass should go through.")
    refused = result_of(calls("weather", city="Oslo"))
    expect("Oslo" not in ran, "The weather tool ran for a city that was not paid for.")
    expect(refused.status == "error", 'The refusal should have status="error".')
