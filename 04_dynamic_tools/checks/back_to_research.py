from skillgraph.lesson import expect

HINT = "Chain the three nodes, then one conditional edge out of `review` with three places to go."
ALL, AGAIN = ["research", "write", "review"], ["write", "review"]
CASES = [
    (["good"], ALL),
    (["rewrite", "good"], ALL + AGAIN),
    (["gap", "good"], ALL + ALL),
    (["gap", "rewrite", "gap"], ALL + ALL + AGAIN),
    (["rewrite", "gap", "rewrite"], ALL + AGAIN + ALL),
]


def route_for(revising_graph, verdicts):
    route, waiting = [], list(verdicts)

    def research(state):
        route.append("research")

    def write(state):
        route.append("write")
        return {"drafts": state["drafts"] + 1}

    def review(state):
        route.append("review")
        expect(waiting, f"After the verdicts {verdicts} the run should have ended.")
        return {"verdict": waiting.pop(0)}

    revising_graph(research, write, review).invoke({"drafts": 0}, {"recursion_limit": 30})
    return route


def verify(revising_graph):
    for verdicts, wanted in CASES:
        route = route_for(revising_graph, verdicts)
        expect(route == wanted, f"With the verdicts {verdicts} it ran {route}, not {wanted}.")
