# Wrong: it looks again after every failure
def looking_graph(look, write, run):
    builder = StateGraph(State).add_sequence([("look", look), ("write", write), ("run", run)])
    builder.add_edge(START, "look")
    builder.add_conditional_edges("run", again_or_end, {"write": "look", END: END})
    return builder.compile()


# Wrong: it never gives up
def looking_graph(look, write, run):
    builder = StateGraph(State).add_sequence([("look", look), ("write", write), ("run", run)])
    builder.add_edge(START, "look")
    builder.add_conditional_edges("run", lambda state: "write" if state["error"] else END)
    return builder.compile()


# Right: a yes-or-no router with a path map
def looking_graph(look, write, run):
    def is_over(state):
        return not state["error"] or state["tries"] >= 3

    builder = StateGraph(State)
    builder.add_node("look", look).add_node("write", write).add_node("run", run)
    builder.set_entry_point("look").add_edge("look", "write").add_edge("write", "run")
    builder.add_conditional_edges("run", is_over, {True: END, False: "write"})
    return builder.compile()
