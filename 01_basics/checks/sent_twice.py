from langgraph.config import get_config

from skillgraph.lesson import expect

HINT = "Two edges into a node start it twice if they arrive in different steps. One edge can wait."


def verify(parcel_graph):
    steps = {name: [] for name in ("pay", "pick", "wrap", "send")}

    def node(name):
        return lambda state: steps[name].append(get_config()["metadata"]["langgraph_step"])

    graph = parcel_graph(*map(node, steps))
    graph.invoke({})
    for name, runs in steps.items():
        expect(len(runs) == 1, f"`{name}` ran {len(runs)} times, and should run once.")
    expect(steps["pick"] < steps["wrap"] < steps["send"], "The order is pick, wrap, then send.")
    expect(steps["pay"] < steps["send"], "The parcel was sent before it was paid for.")
    expect(steps["pay"] in (steps["pick"], steps["wrap"]), "Paying should run beside the others.")
