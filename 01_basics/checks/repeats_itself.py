from langgraph.errors import GraphRecursionError

from skillgraph.lesson import expect
from skillgraph.testing import ScriptedModel, calls

HINT = "A model knows only the messages that it is sent. Which ones does `decide` send?"


def next_step(messages):
    results = [message.text for message in messages if message.type == "tool"]
    if len(results) < 2:
        return calls("divide", a=float(results[0]) if results else 84, b=2)
    return f"It is {results[-1]}."


def verify(looping_agent):
    model = ScriptedModel(replies=[next_step], repeat=True)
    try:
        state = looping_agent(model).invoke(
            {"messages": ["Halve 84 twice."]}, {"recursion_limit": 9}
        )
    except GraphRecursionError:
        expect(False, "Asked to halve 84 twice, it still goes round until its limit.")
    reply = state["messages"][-1].text
    expect(reply == "It is 21.0.", f"Asked to halve 84 twice, it ends with {reply!r}.")
    sent = [message.type for message in model.requests[-1].messages if message.type != "system"]
    expect(
        sent == ["human", "ai", "tool", "ai", "tool"],
        f"The model needs the question, its calls and their results. It was sent {sent}.",
    )
    expect(model.requests[0].tools == ["divide"], "The model must still be given its tool.")
