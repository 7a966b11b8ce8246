def rechoosing_graph(select, model, tools, talk):
    def model_or_talk(state):
        return "model" if state["active_skills"] else "talk"

    builder = StateGraph(State)
    for name, node in {"select": select, "model": model, "tools": tools, "talk": talk}.items():
        builder.add_node(name, node)
    builder.add_edge(START, "select")
    builder.add_conditional_edges("select", model_or_talk, ["model", "talk"])
    builder.add_conditional_edges("model", tools_condition)
    builder.add_edge("tools", "select")
    return builder.compile()
