from skillgraph.lesson import expect

HINT = "Add a third node that gives the fixed reply, and a conditional edge out of `retrieve`."


def verify(rag_graph):
    ran = []

    def retrieve(state):
        ran.append("retrieve")
        return {"passages": ["Bins: Tuesdays"] if "bins" in state["question"] else []}

    def answer(state):
        ran.append("answer")
        return {"reply": f"From {state.get('passages')}"}

    graph = rag_graph(retrieve, answer)
    for question, nodes, reply in (
        ("When are the bins emptied?", ["retrieve", "answer"], "From ['Bins: Tuesdays']"),
        ("Who won the cup?", ["retrieve"], "Not in the documents."),
    ):
        ran.clear()
        given = graph.invoke({"question": question}).get("reply")
        expect(ran == nodes, f"For {question!r}, {nodes} should run, and {ran} did.")
        expect(given == reply, f"For {question!r} the reply should be {reply!r}, not {given!r}.")
