from skillgraph.lesson import expect

HINT = "START leads to `look`. The only branch is after `run`, and it reads `error` and `tries`."
ROUND = ["write", "run"]


def route_for(looking_graph, failures):
    route = []

    def look(state):
        route.append("look")
        return {}

    def write(state):
        route.append("write")
        return {"tries": route.count("write")}

    def run(state):
        route.append("run")
        return {"error": "KeyError" if route.count("run") <= failures else ""}

    looking_graph(look, write, run).invoke({"messages": [], "tries": 0}, {"recursion_limit": 30})
    return route


def verify(looking_graph):
    for failures, rounds in [(0, 1), (1, 2), (2, 3), (5, 3)]:
        route, wanted = route_for(looking_graph, failures), ["look", *ROUND * rounds]
        expect(route == wanted, f"With {failures} scripts that fail, it ran {route}, not {wanted}.")
