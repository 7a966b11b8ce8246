# Wrong: puts everything in one line
def parcel_graph(pay, pick, wrap, send):
    builder = StateGraph(dict)
    for name, node in {"pay": pay, "pick": pick, "wrap": wrap, "send": send}.items():
        builder.add_node(name, node)
    builder.add_edge(START, "pay")
    builder.add_edge("pay", "pick")
    builder.add_edge("pick", "wrap")
    builder.add_edge("wrap", "send")
    return builder.compile()


# Wrong: waits for the picking, not the wrapping
def parcel_graph(pay, pick, wrap, send):
    builder = StateGraph(dict)
    for name, node in {"pay": pay, "pick": pick, "wrap": wrap, "send": send}.items():
        builder.add_node(name, node)
    builder.add_edge(START, "pay")
    builder.add_edge(START, "pick")
    builder.add_edge("pick", "wrap")
    builder.add_edge(["pay", "pick"], "send")
    return builder.compile()


# Wrong: adds the join but keeps an old edge
def parcel_graph(pay, pick, wrap, send):
    builder = StateGraph(dict)
    for name, node in {"pay": pay, "pick": pick, "wrap": wrap, "send": send}.items():
        builder.add_node(name, node)
    builder.add_edge(START, "pay")
    builder.add_edge(START, "pick")
    builder.add_edge("pick", "wrap")
    builder.add_edge("pay", "send")
    builder.add_edge(["pay", "wrap"], "send")
    return builder.compile()


# Right: defers the sending until all else is done
def parcel_graph(pay, pick, wrap, send):
    builder = StateGraph(dict)
    for name, node in {"pay": pay, "pick": pick, "wrap": wrap, "send": send}.items():
        builder.add_node(name, node, defer=name == "send")
    builder.add_edge(START, "pay")
    builder.add_edge(START, "pick")
    builder.add_edge("pick", "wrap")
    builder.add_edge("pay", "send")
    builder.add_edge("wrap", "send")
    return builder.compile()
