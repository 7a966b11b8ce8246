def more_to_pack(state):
    return "pack_box" if state["items"] > 0 else END


def packing_graph():
    builder = StateGraph(Packing)
    builder.add_node(pack_box)
    builder.add_conditional_edges(START, more_to_pack, ["pack_box", END])
    builder.add_conditional_edges("pack_box", more_to_pack, ["pack_box", END])
    return builder.compile()
