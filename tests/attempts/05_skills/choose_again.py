# Wrong: the tools lead back to the model, as in the lesson
def rechoosing_graph(select, model, tools, talk):
    builder = StateGraph(State)
    for name, node in dict(select=select, model=model, tools=tools, talk=talk).items():
        builder.add_node(name, node)
    builder.add_edge(START, "select")
    builder.add_conditional_edges("select", lambda s: "model" if s["active_skills"] else "talk")
    builder.add_conditional_edges("model", tools_condition)
    builder.add_edge("tools", "model")
    builder.add_edge("talk", END)
    return builder.compile()


# Wrong: a fixed edge to the model is left beside the branch
def rechoosing_graph(select, model, tools, talk):
    builder = StateGraph(State)
    for name, node in dict(select=select, model=model, tools=tools, talk=talk).items():
        builder.add_node(name, node)
    builder.add_edge(START, "select")
    builder.add_edge("select", "model")
    builder.add_conditional_edges("select", lambda s: "model" if s["active_skills"] else "talk")
    builder.add_conditional_edges("model", tools_condition)
    builder.add_edge("tools", "select")
    builder.add_edge("talk", END)
    return builder.compile()


# Wrong: the model's answer goes on to talk
def rechoosing_graph(select, model, tools, talk):
    builder = StateGraph(State)
    for name, node in dict(select=select, model=model, tools=tools, talk=talk).items():
        builder.add_node(name, node)
    builder.add_edge(START, "select")
    builder.add_conditional_edges("select", lambda s: "model" if s["active_skills"] else "talk")
    builder.add_conditional_edges("model", tools_condition, {"tools": "tools", END: "talk"})
    builder.add_edge("tools", "select")
    builder.add_edge("talk", END)
    return builder.compile()


# Right: yes-or-no routers with path maps
def rechoosing_graph(select, model, tools, talk):
    def has_skills(state):
        return bool(state.get("active_skills"))

    def has_calls(state):
        return bool(state["messages"][-1].tool_calls)

    builder = StateGraph(State).add_sequence([("tools", tools), ("select", select)])
    builder.add_node("model", model).add_node("talk", talk)
    builder.set_entry_point("select").set_finish_point("talk")
    builder.add_conditional_edges("select", has_skills, {True: "model", False: "talk"})
    builder.add_conditional_edges("model", has_calls, {True: "tools", False: END})
    return builder.compile()
