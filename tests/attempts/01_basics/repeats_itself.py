# Wrong: sends only the newest message
def looping_agent(model):
    def decide(state):
        sent = state["messages"][-1:]
        return {"messages": [model.bind_tools([divide]).invoke(sent)]}

    builder = StateGraph(MessagesState)
    builder.add_node(decide)
    builder.add_node("tools", ToolNode([divide]))
    builder.add_edge(START, "decide")
    builder.add_conditional_edges("decide", tools_condition)
    builder.add_edge("tools", "decide")
    return builder.compile()


# Wrong: sends the question and only the latest call
def looping_agent(model):
    def decide(state):
        sent = state["messages"][:1] + state["messages"][1:][-2:]
        return {"messages": [model.bind_tools([divide]).invoke(sent)]}

    builder = StateGraph(MessagesState)
    builder.add_node(decide)
    builder.add_node("tools", ToolNode([divide]))
    builder.add_edge(START, "decide")
    builder.add_conditional_edges("decide", tools_condition)
    builder.add_edge("tools", "decide")
    return builder.compile()


# Wrong: ends the run after the tool
def looping_agent(model):
    def decide(state):
        sent = state["messages"][:1]
        return {"messages": [model.bind_tools([divide]).invoke(sent)]}

    builder = StateGraph(MessagesState)
    builder.add_node(decide)
    builder.add_node("tools", ToolNode([divide]))
    builder.add_edge(START, "decide")
    builder.add_conditional_edges("decide", tools_condition)
    builder.add_edge("tools", "__end__")
    return builder.compile()


# Right: hands the loop to create_agent
def looping_agent(model):
    return create_agent(model, [divide])
