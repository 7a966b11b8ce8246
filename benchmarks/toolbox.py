"""What the toolbox costs, and what code saves. Run: python benchmarks/toolbox.py

Times are medians, with the variants taking turns in one run, on a scripted model. The ten-city
comparison asks the configured model, or replays lesson 4.4's recording of the local one.
"""

import runpy
import statistics
import time
from functools import partial
from pathlib import Path

from langchain.agents import create_agent
from langchain_core.tools import StructuredTool
from pydantic import BaseModel

from skillgraph import chat_model
from skillgraph.memory import open_memory
from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox import (
    DiscoveryMiddleware,
    Limits,
    Toolbox,
    Workflow,
    WorkflowMiddleware,
    Workflows,
    flagged,
)
from skillgraph.toolbox.code.sandbox import run_program

ROUNDS = 30
CALLS_A_TURN = 5
CHAPTER = Path(__file__).parent.parent / "04_dynamic_tools"
QUESTION = {"messages": ["What is the weather in Oslo?"]}


class Place(BaseModel):
    city: str


def forecast(place: Place) -> str:
    """Weather forecast for a place."""
    return "rain"


TOOLS = [StructuredTool.from_function(forecast, name=f"forecast_{n}") for n in range(10)]
ONE_CALL = calls("forecast_0", place={"city": "Oslo"})


def median_ms(jobs):
    times = {name: [] for name in jobs}
    for _ in range(ROUNDS + 1):
        for name, job in jobs.items():
            started = time.perf_counter()
            job()
            times[name].append(1000 * (time.perf_counter() - started))
    return {name: statistics.median(taken[1:]) for name, taken in times.items()}  # less the warm-up


def turn(middleware, replies, state=QUESTION, **options):
    model = ScriptedModel(replies=replies, repeat=True)
    agent = create_agent(model, TOOLS, middleware=middleware, **options)

    def job():
        messages = agent.invoke(state, context={"tools": [t.name for t in TOOLS]})["messages"]
        if errors := [m.text for m in messages if m.type == "tool" and m.status == "error"]:
            raise RuntimeError(errors)

    return job


def sandbox():
    middleware = Toolbox(code=True).middleware
    loop = "for i in range(10): forecast_0({'city': str(i)})"
    ms = median_ms(
        {
            "alone": partial(run_program, "print(sum(range(100)))", Limits()),
            "native": turn(middleware, [ONE_CALL, "Rain."]),
            "program": turn(middleware, [calls("run_code", code="print(1)"), "One."]),
            "one": turn(middleware, [calls("run_code", code=loop.replace("10", "1")), "Rain."]),
            "ten": turn(middleware, [calls("run_code", code=loop), "Rain."]),
        }
    )
    print(f"Warm sandbox run: {ms['alone']:.1f} ms (target: under 20)")
    print(f"  in an agent, beyond a native call: {ms['program'] - ms['native']:.1f} ms")
    print(f"  the same, with that call made from the program: {ms['one'] - ms['native']:.1f} ms")
    print(f"  each further call from a program: {(ms['ten'] - ms['one']) / 9:.1f} ms")


def middleware_costs():
    """Every variant binds all ten tools, so that none gains by showing fewer."""
    replies = [*[ONE_CALL] * (CALLS_A_TURN - 1), "Rain."]
    plan = calls("todo_list", action="create", tasks=[{"objective": "Look"}])
    learner = ScriptedModel(replies=[calls("Classification", reusable=False)], repeat=True)
    with open_memory(":memory:") as memory:
        for n in range(20):
            guide = Workflow(str(n), "Get the weather", f"Weather in city {n}?", ("Call it",))
            Workflows(memory.store).save(guide)

        def alone(**switch):
            # The code middleware, switched off, is in every toolbox: leave it out here.
            parts = Toolbox(TOOLS, **switch).middleware
            return [part for part in parts if "code" in switch or part.name != "CodeMiddleware"]

        learning = WorkflowMiddleware(learner)
        ms = median_ms(
            {
                "none": turn([], replies),
                "context": turn(alone(context=True), replies),
                "discovery": turn(alone(discovery=DiscoveryMiddleware(k=10)), replies),
                "flatten": turn(alone(flatten=True), replies),
                "code": turn(alone(code=True), replies),
                "todo": turn(alone(todo=True), [plan, *replies[1:]]),
                "workflows": turn(alone(workflows=learning), replies, store=memory.store),
            }
        )
        learning.wait()
    base = ms.pop("none")
    print(f"Added to a model call, over a turn of {CALLS_A_TURN} (target: under 5 ms)")
    print(f"  (with no middleware, a call takes {base / CALLS_A_TURN:.1f} ms)")
    for name, taken in ms.items():
        print(f"  {name:10} {(taken - base) / CALLS_A_TURN:5.1f} ms")


def ten_cities():
    lesson = runpy.run_path(str(CHAPTER / "cities.py"))
    temperature, model = lesson["temperature"], chat_model()
    box = Toolbox([flagged(temperature, native=False, read_only=True)], code=True)
    agents = {
        "one at a time": create_agent(model, [temperature], system_prompt=lesson["ONE_BY_ONE"]),
        "one program": create_agent(
            model, box.tools, middleware=box.middleware, system_prompt=box.prompt
        ),
    }
    print("Ten cities (target: at most a third of the model calls)")
    # A small model gives up early, so a script stands in for one that looks up every city.
    patient = ScriptedModel(replies=[*(calls("temperature", city=c) for c in lesson["CITIES"]), ""])
    create_agent(patient, [temperature]).invoke({"messages": [lesson["QUESTION"]]})
    print(f"  one at a time, scripted to finish: {len(patient.requests)} calls")
    for name, agent in agents.items():
        messages = agent.invoke({"messages": [lesson["QUESTION"]]}, {"recursion_limit": 40})
        replies = [message for message in messages["messages"] if message.type == "ai"]
        tokens = sum(reply.usage_metadata["total_tokens"] for reply in replies)
        print(f"  {name:14} {len(replies):2} calls, {tokens:5} tokens: {replies[-1].text}")


if __name__ == "__main__":
    sandbox()
    middleware_costs()
    ten_cities()
