from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command

from skillgraph.lesson import expect

HINT = "Test the answer with `is True`. Call transfer last: resuming runs the node from the top."


class Payment(TypedDict):
    amount: int


def verify(make_pay_node):
    cases = [(100, None, [100]), (101, True, [101])]
    cases += [(500, answer, []) for answer in (False, "no", "not now", "True", 1, {"ok": False})]
    for amount, answer, expected in cases:
        paid = []
        builder = StateGraph(Payment).add_node("pay", make_pay_node(paid.append))
        graph = builder.add_edge(START, "pay").compile(checkpointer=InMemorySaver())
        config = {"configurable": {"thread_id": "check"}}

        pauses = graph.invoke({"amount": amount}, config).get("__interrupt__")
        if answer is None:
            expect(not pauses, f"{amount} yuan should be paid without asking.")
        else:
            expect(pauses, f"{amount} yuan should pause for approval.")
            expect(not paid, f"{amount} yuan was paid before anyone had answered.")
            graph.invoke(Command(resume={pauses[0].id: answer}), config)
        case = f"{amount} yuan" if answer is None else f"{amount} yuan and the answer {answer!r}"
        expect(paid == expected, f"For {case}, the transfers were {paid}, and not {expected}.")
