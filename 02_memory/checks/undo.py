from langchain.agents import create_agent
from langgraph.checkpoint.memory import InMemorySaver

from skillgraph.lesson import expect
from skillgraph.testing import ScriptedModel, calls
from skillgraph.tools.math import add

HINT = "Follow parent_config back from get_state(config), to a checkpoint whose `next` is empty."


def verify(before_last_turn):
    model = ScriptedModel(replies=["One.", "Two.", calls("add", a=1, b=2), "Three.", "Four."])
    agent = create_agent(model, [add], checkpointer=InMemorySaver())
    config = {"configurable": {"thread_id": "check"}}

    agent.invoke({"messages": "first"}, config)
    expect(before_last_turn(agent, config) is None, "After one turn, the result should be None.")

    found = None
    for message, expected in [("second", "One."), ("use a tool", "Two."), ("redo", "Two.")]:
        agent.invoke({"messages": message}, found if message == "redo" else config)
        found = before_last_turn(agent, config)
        expect(isinstance(found, dict), f"Return a checkpoint's config, not {found!r:.60}.")
        state = agent.get_state(found)
        expect(not state.next, f"That checkpoint is in mid-turn: {state.next} is due to run.")
        last = state.values["messages"][-1].text
        expect(last == expected, f"That checkpoint ends with {last!r}, and not with {expected!r}.")
