def revising_graph(research, write, review):
    def after_review(state):
        if state["verdict"] == "good" or state["drafts"] >= 3:
            return END
        return "research" if state["verdict"] == "gap" else "write"

    builder = StateGraph(Reviewed)
    builder.add_sequence([("research", research), ("write", write), ("review", review)])
    builder.add_edge(START, "research")
    builder.add_conditional_edges("review", after_review, ["research", "write", END])
    return builder.compile()
