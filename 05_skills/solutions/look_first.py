def looking_graph(look, write, run):
    builder = StateGraph(State)
    builder.add_sequence([("look", look), ("write", write), ("run", run)])
    builder.add_edge(START, "look")
    builder.add_conditional_edges("run", again_or_end, ["write", END])
    return builder.compile()
