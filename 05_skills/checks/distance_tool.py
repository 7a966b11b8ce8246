import os
from unittest.mock import patch

from langchain.agents import create_agent

from skillgraph.lesson import expect
from skillgraph.services.maps.places import Point
from skillgraph.testing import ScriptedModel, calls

HINT = "runtime.context.position is a Point or None, and a Point has metres_to(other)."


def verify(distance_to, context_class):
    def result(place, position):
        model = ScriptedModel(replies=[calls(distance_to.name, place=place), "Done."])
        agent = create_agent(model, [distance_to], context_schema=context_class)
        with patch.dict(os.environ, SKILLGRAPH_SERVICES="sample"):
            state = agent.invoke({"messages": ["How far?"]}, context=context_class(position))
        return state["messages"][-2].text

    for place, position, wanted in [
        ("Pudong Airport", Point(lat=31.2323, lon=121.4692), "33 km"),
        ("London", Point(lat=48.8534, lon=2.3488), "344 km"),
    ]:
        got = result(place, position)
        expect(wanted in got, f"From {position}, {place} is {wanted} away. You said {got!r}.")
    got = result("London", None)
    expect(
        "ask" in got.lower() and "km" not in got,
        f"With no position, tell the model to ask the user. You said {got!r}.",
    )
