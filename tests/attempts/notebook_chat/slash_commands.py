# Wrong: routes by the thread's first message
def with_commands(answer, command):
    def route(state):
        return "command" if state["messages"][0].text.startswith("/") else "answer"

    builder = StateGraph(MessagesState).add_node("answer", answer).add_node("command", command)
    builder.add_conditional_edges(START, route)
    return builder.compile()


# Wrong: a slash anywhere makes a command
def with_commands(answer, command):
    def route(state):
        return "command" if "/" in state["messages"][-1].text else "answer"

    builder = StateGraph(MessagesState).add_node("answer", answer).add_node("command", command)
    builder.add_conditional_edges(START, route)
    return builder.compile()


# Wrong: a command goes on to the model
def with_commands(answer, command):
    def route(state):
        return "command" if state["messages"][-1].text.startswith("/") else "answer"

    builder = StateGraph(MessagesState).add_node("answer", answer).add_node("command", command)
    builder.add_conditional_edges(START, route)
    builder.add_edge("command", "answer")
    return builder.compile()


# Right: a first node routes with a Command
def with_commands(answer, command):
    def dispatch(state):
        return Command(goto={"/": "command"}.get(state["messages"][-1].text[:1], "answer"))

    builder = StateGraph(MessagesState)
    builder.add_node("dispatch", dispatch).set_entry_point("dispatch")
    builder.add_node("answer", answer).set_finish_point("answer")
    builder.add_node("command", command).set_finish_point("command")
    return builder.compile()
