from langgraph.errors import GraphRecursionError

from skillgraph.lesson import expect

HINT = 'One routing function returns "pack_box" or END. Use it after START and after "pack_box".'


def verify(packing_graph):
    graph = packing_graph()
    for items, boxes in [(4, 1), (6, 1), (20, 4), (0, 0)]:
        try:
            packed = graph.invoke({"items": items, "boxes": 0}, {"recursion_limit": 20})["boxes"]
        except GraphRecursionError:
            expect(False, f"With {items} items the loop never ends.")
        expect(packed == boxes, f"{items} items need {boxes} boxes. Your graph used {packed}.")
