from langgraph.types import Command

from skillgraph.lesson import expect

HINT = (
    "Three nodes. Yours returns {'approved': interrupt(...) is True}; a conditional edge reads it."
)
THREAD = {"configurable": {"thread_id": "letter"}}


def verify(letter_graph):
    for answer in (True, False, "no", "not now"):
        log = []

        def write(state, log=log):
            log.append("write")
            return {"text": "Dear Mei"}

        graph = letter_graph(write, lambda state, log=log: log.append(f"send {state['text']}"))
        pauses = graph.invoke({"text": ""}, THREAD).get("__interrupt__")
        expect(pauses, "The graph should pause to ask.")
        expect(log == ["write"], f"Before the pause only `write` should run, and this ran: {log}.")
        expect("Dear Mei" in str(pauses[0].value), "The question should show the draft's text.")
        state = graph.invoke(Command(resume=answer), THREAD)
        wanted = ["write", "send Dear Mei"] if answer is True else ["write"]
        expect(log == wanted, f"With the answer {answer!r}, {wanted} should have run, not {log}.")
        expect("__interrupt__" not in state, f"After the answer {answer!r} the run should end.")
