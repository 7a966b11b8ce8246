def letter_graph(write, send):
    def ask(state):
        return {"approved": interrupt(f"Send this? {state['text']}") is True}

    def send_or_end(state):
        return "send" if state["approved"] else END

    builder = StateGraph(Letter)
    builder.add_sequence([("write", write), ("ask", ask)])
    builder.add_node("send", send)
    builder.add_edge(START, "write")
    builder.add_conditional_edges("ask", send_or_end, ["send", END])
    return builder.compile(checkpointer=InMemorySaver())
