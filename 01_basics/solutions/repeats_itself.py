def looping_agent(model):
    def decide(state):
        return {"messages": [model.bind_tools([divide]).invoke(state["messages"])]}

    builder = StateGraph(MessagesState)
    builder.add_node(decide)
    builder.add_node("tools", ToolNode([divide]))
    builder.add_edge(START, "decide")
    builder.add_conditional_edges("decide", tools_condition)
    builder.add_edge("tools", "decide")
    return builder.compile()
