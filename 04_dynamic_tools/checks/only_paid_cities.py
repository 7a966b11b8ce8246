from types import SimpleNamespace

from langchain.agents import create_agent
from langchain_core.tools import tool

from skillgraph.lesson import expect
from skillgraph.testing import ScriptedModel, calls

HINT = 'Start from `refuse`. The city is request.tool_call["args"]["city"], if the tool is weather.'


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

    @tool
    def population(city: str) -> str:
        """The number of people."""
        return "many"

    def result_of(call, cities=("Lima",)):
        agent = create_agent(
            ScriptedModel(replies=[call, ""]), [weather, compass, population], middleware=[hook]
        )
        context = SimpleNamespace(cities=list(cities))
        return agent.invoke({"messages": ["Hello"]}, context=context)["messages"][2]

    expect(result_of(calls("weather", city="Lima")).text == "rain", "A paid city got no weather.")
    expect(result_of(calls("compass")).text == "north", "A call to compass should go through.")
    other = result_of(calls("population", city="Oslo"))
    expect(other.text == "many", "Only weather is paid for. Another tool may ask about any city.")
    paid = result_of(calls("weather", city="Accra"), ["Quito", "Accra"])
    expect(paid.text == "rain", "Read the cities from the context: each caller has their own.")
    refused = result_of(calls("weather", city="Oslo"))
    expect("Oslo" not in ran, "The weather tool ran for a city that was not paid for.")
    expect(refused.status == "error", 'The refusal should have status="error".')
