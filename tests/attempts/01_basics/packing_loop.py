# Wrong: packs a box for an empty order
def packing_graph():
    builder = StateGraph(Packing)
    builder.add_node(pack_box)
    builder.add_edge(START, "pack_box")
    builder.add_conditional_edges("pack_box", lambda s: "pack_box" if s["items"] else END)
    return builder.compile()


# Wrong: leaves the last few items unpacked
def packing_graph():
    def route(state):
        return "pack_box" if state["items"] >= 6 else END

    builder = StateGraph(Packing)
    builder.add_node(pack_box)
    builder.add_conditional_edges(START, route, ["pack_box", END])
    builder.add_conditional_edges("pack_box", route, ["pack_box", END])
    return builder.compile()


# Wrong: decides once and never loops
def packing_graph():
    builder = StateGraph(Packing)
    builder.add_node(pack_box)
    builder.add_conditional_edges(START, lambda s: "pack_box" if s["items"] else END)
    builder.add_edge("pack_box", END)
    return builder.compile()


# Right: an idle node that every box returns to
def packing_graph():
    builder = StateGraph(Packing)
    builder.add_node("look", lambda state: {})
    builder.add_node(pack_box)
    builder.add_edge(START, "look")
    builder.add_conditional_edges("look", lambda s: s["items"] > 0, {True: "pack_box", False: END})
    builder.add_edge("pack_box", "look")
    return builder.compile()
