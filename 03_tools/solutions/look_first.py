def rag_graph(retrieve, answer):
    def give_up(state):
        return {"reply": "Not in the documents."}

    def answer_or_give_up(state):
        return "answer" if state["passages"] else "give_up"

    builder = StateGraph(Lookup)
    builder.add_node("retrieve", retrieve)
    builder.add_node("answer", answer)
    builder.add_node(give_up)
    builder.add_edge(START, "retrieve")
    builder.add_conditional_edges("retrieve", answer_or_give_up, ["answer", "give_up"])
    return builder.compile()
