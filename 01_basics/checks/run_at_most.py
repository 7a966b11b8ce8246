from langchain.agents import create_agent
from langchain_core.tools import tool

from skillgraph.lesson import expect
from skillgraph.testing import ScriptedModel, calls

HINT = 'Stream with stream_mode="values" inside a try, keeping the latest state as you go.'


@tool
def knock() -> str:
    """Knock on the door."""
    return "Nobody answers."


def verify(run_at_most):
    def roles(replies, steps):
        graph = create_agent(ScriptedModel(replies=replies), [knock])
        messages = run_at_most(graph, "Anyone home?", steps)
        expect(isinstance(messages, list), f"Return a list of messages, not {messages!r:.60}.")
        return [message.type for message in messages]

    done = roles([calls("knock"), "No."], 10)
    wanted = ["human", "ai", "tool", "ai"]
    expect(done == wanted, f"A finished run should give the roles {wanted}. Yours gave {done}.")
    cut = roles([calls("knock")] * 5 + ["No."], 4)
    wanted = ["human", "ai", "tool", "ai", "tool"]
    expect(cut == wanted, f"A run cut off after 4 steps should give {wanted}. Yours gave {cut}.")
