def with_commands(answer, command):
    def route(state):
        return "command" if state["messages"][-1].text.startswith("/") else "answer"

    builder = StateGraph(MessagesState)
    builder.add_node("answer", answer)
    builder.add_node("command", command)
    builder.add_conditional_edges(START, route, ["answer", "command"])
    return builder.compile()
