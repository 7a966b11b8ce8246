class Counting(TypedDict):
    texts: list[str]
    counts: Annotated[list[int], operator.add]
    total: int


def counting_graph(count_words):
    def add_up(state):
        return {"total": sum(state["counts"])}

    def one_each(state):
        return [Send("count", {"text": text}) for text in state["texts"]]

    builder = StateGraph(Counting)
    builder.add_node("count", count_words)
    builder.add_node(add_up)
    builder.add_conditional_edges(START, one_each, ["count"])
    builder.add_edge("count", "add_up")
    return builder.compile()
