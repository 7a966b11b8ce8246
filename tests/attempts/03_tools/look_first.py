# Wrong: ends without a reply when nothing is found
def rag_graph(retrieve, answer):
    builder = StateGraph(Lookup)
    builder.add_node("retrieve", retrieve)
    builder.add_node("answer", answer)
    builder.add_edge(START, "retrieve")
    builder.add_conditional_edges("retrieve", lambda s: "answer" if s["passages"] else END)
    return builder.compile()


# Wrong: asks the model anyway, then overwrites its reply
def rag_graph(retrieve, answer):
    def refuse(state):
        return {} if state["passages"] else {"reply": "Not in the documents."}

    builder = StateGraph(Lookup)
    builder.add_sequence([("retrieve", retrieve), ("answer", answer), refuse])
    builder.add_edge(START, "retrieve")
    return builder.compile()


# Wrong: tests for the key, not for any passages
def rag_graph(retrieve, answer):
    builder = StateGraph(Lookup)
    builder.add_node("retrieve", retrieve)
    builder.add_node("answer", answer)
    builder.add_node("refuse", lambda state: {"reply": "Not in the documents."})
    builder.add_edge(START, "retrieve")
    builder.add_conditional_edges("retrieve", lambda s: "answer" if "passages" in s else "refuse")
    return builder.compile()


# Right: starts from the refusal, which an answer replaces
def rag_graph(retrieve, answer):
    builder = StateGraph(Lookup)
    builder.add_node("default", lambda state: {"reply": "Not in the documents."})
    builder.add_node("look", retrieve)
    builder.add_node("write", answer)
    builder.add_edge(START, "default")
    builder.add_edge("default", "look")
    builder.add_conditional_edges(
        "look", lambda s: bool(s["passages"]), {True: "write", False: END}
    )
    return builder.compile()
