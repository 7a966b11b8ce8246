from langgraph.graph import START, StateGraph

from skillgraph.lesson import expect

HINT = "keep_best returns the larger of its arguments. Attach it with Annotated[int, keep_best]."


def verify(offer):
    for discounts in ([10, 25, 5], [30, 20, 10], [1, 2, 3]):
        builder = StateGraph(offer)
        builder.add_sequence([(f"offer_{d}", lambda _, d=d: {"discount": d}) for d in discounts])
        builder.add_edge(START, f"offer_{discounts[0]}")
        kept = builder.compile().invoke({"discount": 0})["discount"]
        expect(kept == max(discounts), f"Nodes offered {discounts}, and the state kept {kept}.")
