def parcel_graph(pay, pick, wrap, send):
    builder = StateGraph(dict)
    for name, node in {"pay": pay, "pick": pick, "wrap": wrap, "send": send}.items():
        builder.add_node(name, node)
    builder.add_edge(START, "pay")
    builder.add_edge(START, "pick")
    builder.add_edge("pick", "wrap")
    builder.add_edge(["pay", "wrap"], "send")
    return builder.compile()
