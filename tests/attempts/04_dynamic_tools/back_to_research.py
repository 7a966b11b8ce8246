# Wrong: only rewriting has a limit
def revising_graph(research, write, review):
    def route(state):
        if state["verdict"] == "gap":
            return "research"
        return "write" if state["verdict"] == "rewrite" and state["drafts"] < 3 else END

    builder = StateGraph(Reviewed)
    builder.add_sequence([("research", research), ("write", write), ("review", review)])
    builder.add_edge(START, "research")
    builder.add_conditional_edges("review", route, ["research", "write", END])
    return builder.compile()


# Wrong: allows a fourth draft
def revising_graph(research, write, review):
    def route(state):
        if state["verdict"] == "good" or state["drafts"] > 3:
            return END
        return "research" if state["verdict"] == "gap" else "write"

    builder = StateGraph(Reviewed)
    builder.add_sequence([("research", research), ("write", write), ("review", review)])
    builder.add_edge(START, "research")
    builder.add_conditional_edges("review", route, ["research", "write", END])
    return builder.compile()


# Wrong: every fault goes back to research
def revising_graph(research, write, review):
    def route(state):
        return END if state["verdict"] == "good" or state["drafts"] >= 3 else "research"

    builder = StateGraph(Reviewed)
    builder.add_sequence([("research", research), ("write", write), ("review", review)])
    builder.add_edge(START, "research")
    builder.add_conditional_edges("review", route, ["research", END])
    return builder.compile()


# Right: a fourth node routes with a Command
from langgraph.types import Command


def revising_graph(research, write, review):
    def decide(state):
        ways = {"gap": "research", "rewrite": "write"} if state["drafts"] < 3 else {}
        return Command(goto=ways.get(state["verdict"], END))

    builder = StateGraph(Reviewed)
    builder.add_sequence(
        [("research", research), ("write", write), ("review", review), ("decide", decide)]
    )
    builder.set_entry_point("research")
    return builder.compile()
