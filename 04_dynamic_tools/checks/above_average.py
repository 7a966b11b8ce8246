from langchain.agents import create_agent
from langchain_core.tools import tool

from skillgraph.lesson import expect
from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox import Toolbox

HINT = "Put the temperatures in a dict first. Then work out the average, and loop over the dict."


def run(program, celsius):
    @tool
    def list_cities() -> list[str]:
        """The cities."""
        return list(celsius)

    @tool
    def temperature(city: str) -> float:
        """A city's temperature."""
        return celsius[city]

    box = Toolbox([list_cities, temperature], code=True)
    model = ScriptedModel(replies=[calls("run_code", code=program), ""])
    agent = create_agent(model, box.tools, middleware=box.middleware)
    return agent.invoke({"messages": ["Go"]})["messages"][2]


def verify(program):
    expect(isinstance(program, str), "The program should be a string.")
    for celsius, wanted in [
        ({"Accra": 30, "Bern": 0, "Doha": 25, "Riga": 5}, ["Accra", "Doha"]),
        ({"Nuuk": -9, "Bern": -3, "Riga": -6}, ["Bern"]),
    ]:
        result = run(program, celsius)
        expect(result.status != "error", f"The program failed.\n{result.text}")
        expect(
            sorted(result.text.splitlines()) == wanted,
            f"For {celsius} it should print {wanted}, but printed {result.text!r}.",
        )
        made = [call for call in result.artifact["calls"] if call["tool"] == "temperature"]
        expect(len(made) == len(celsius), f"It made {len(made)} calls for {len(celsius)} cities.")
