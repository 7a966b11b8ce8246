# Wrong: writes in the node that asks, and so writes twice
def letter_graph(write, send):
    def write_and_ask(state):
        text = write(state)["text"]
        return {"text": text, "approved": interrupt(text) is True}

    builder = StateGraph(Letter)
    builder.add_node("ask", write_and_ask)
    builder.add_node("send", send)
    builder.add_edge(START, "ask")
    builder.add_conditional_edges("ask", lambda s: "send" if s["approved"] else END)
    return builder.compile(checkpointer=InMemorySaver())


# Wrong: takes any true answer for a yes
def letter_graph(write, send):
    def ask(state):
        return {"approved": bool(interrupt(state["text"]))}

    builder = StateGraph(Letter).add_sequence([("write", write), ask])
    builder.add_node("send", send)
    builder.add_edge(START, "write")
    builder.add_conditional_edges("ask", lambda s: "send" if s["approved"] else END)
    return builder.compile(checkpointer=InMemorySaver())


# Wrong: asks without showing the draft
def letter_graph(write, send):
    def ask(state):
        return {"approved": interrupt("Send it?") is True}

    builder = StateGraph(Letter).add_sequence([("write", write), ask])
    builder.add_node("send", send)
    builder.add_edge(START, "write")
    builder.add_conditional_edges("ask", lambda s: "send" if s["approved"] else END)
    return builder.compile(checkpointer=InMemorySaver())


# Right: the asking node routes with a Command
def letter_graph(write, send):
    def review(state):
        return Command(goto="send" if interrupt(state["text"]) is True else END)

    builder = StateGraph(Letter).add_sequence([("write", write), review])
    builder.add_node("send", send)
    builder.add_edge(START, "write")
    return builder.compile(checkpointer=InMemorySaver())
