# Wrong: no reducer for the counts
class Counting(TypedDict):
    texts: list[str]
    counts: list[int]
    total: int


def counting_graph(count_words):
    def add_up(state):
        return {"total": sum(state["counts"])}

    def hand_out(state):
        return [Send("count_words", {"text": text}) for text in state["texts"]]

    builder = StateGraph(Counting)
    builder.add_node("count_words", count_words)
    builder.add_node(add_up)
    builder.add_conditional_edges(START, hand_out, ["count_words"])
    builder.add_edge("count_words", "add_up")
    return builder.compile()


# Wrong: counts one text after another in a single node
class Counting(TypedDict):
    texts: list[str]
    counts: list[int]
    total: int


def counting_graph(count_words):
    def count_all(state):
        return {"counts": [count_words({"text": text})["counts"][0] for text in state["texts"]]}

    def add_up(state):
        return {"total": sum(state["counts"])}

    builder = StateGraph(Counting).add_sequence([("count_words", count_all), add_up])
    builder.add_edge(START, "count_words")
    return builder.compile()


# Wrong: a reducer that merges equal counts
class Counting(TypedDict):
    texts: list[str]
    counts: Annotated[list[int], lambda old, new: old + [n for n in new if n not in old]]
    total: int


def counting_graph(count_words):
    def add_up(state):
        return {"total": sum(state["counts"])}

    def hand_out(state):
        return [Send("count_words", {"text": text}) for text in state["texts"]]

    builder = StateGraph(Counting)
    builder.add_node("count_words", count_words)
    builder.add_node(add_up)
    builder.add_conditional_edges(START, hand_out, ["count_words"])
    builder.add_edge("count_words", "add_up")
    return builder.compile()


# Right: fans out from a node of its own
class Counting(TypedDict):
    texts: list[str]
    counts: Annotated[list[int], lambda old, new: [*old, *new]]
    total: int


def counting_graph(count_words):
    def hand_out(state):
        return [Send("worker", {"text": text}) for text in state["texts"]]

    builder = StateGraph(Counting)
    builder.add_node("begin", lambda state: {})
    builder.add_node("worker", count_words)
    builder.add_node("add_up", lambda state: {"total": sum(state["counts"])})
    builder.add_edge(START, "begin")
    builder.add_conditional_edges("begin", hand_out, ["worker"])
    builder.add_edge(["worker"], "add_up")
    return builder.compile()
