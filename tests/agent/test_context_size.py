from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.tools import tool

from skillgraph.agent.middleware.fit import estimate_tokens, fit
from skillgraph.models import ContextTooLong
from skillgraph.testing import calls


def test_a_long_thread_is_summarised_and_its_transcript_stays_whole(make_agent, last_prompt):
    def reply(messages):
        if "Summarise this conversation" in messages[-1].text:
            return "SUMMARY of Xiaoming" if "Xiaoming" in messages[-1].text else "SUMMARY"
        return calls("add", a=1, b=1) if messages[-1].type == "human" else "Two."

    agent = make_agent(reply, repeat=True, context=600)
    said = ["I am Xiaoming.", *(f"Message {n}. " + "很长" * 30 for n in range(10))]
    tokens = [e.text for text in said for e in agent.stream(text, "t") if e.type == "token"]

    assert tokens == ["Two."] * 11
    assert "SUMMARY of Xiaoming" in last_prompt(agent)[0][1]
    assert max(estimate_tokens(request.messages) for request in agent.requests) < 600
    turns = agent.threads.read("t")
    assert [(t.message, t.reply, len(t.skill_calls)) for t in turns] == [
        (s, "Two.", 1) for s in said
    ]


def test_a_huge_result_is_shortened_for_the_model_only(make_agent, last_prompt):
    @tool
    def dump() -> str:
        """Say too much."""
        return "word " * 20_000

    agent = make_agent(calls("dump"), "Short.", tools=[dump], context=2000)
    turn = agent.ask("Dump", "t")
    assert len(turn.skill_calls[0].result) == 100_000
    assert last_prompt(agent)[0] == ("human", "Dump")
    assert last_prompt(agent)[-1][1].endswith("more characters did not fit]")
    assert estimate_tokens(agent.requests[-1].messages) < 2000


def test_a_refused_prompt_is_tried_again_shorter(make_agent, last_prompt):
    agent = make_agent("Noted.", ContextTooLong("Too long."), "Yes.")
    agent.ask("1 2 3 " * 100, "t")
    assert agent.ask("Still there?", "t").reply == "Yes."
    assert last_prompt(agent) == [("human", "Still there?")]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.lists(st.integers(0, 9000), max_size=3), min_size=1, max_size=6),
    st.integers(400, 3000),
)
def test_fitting_keeps_calls_with_results_and_the_last_question(turns, budget):
    messages = []
    for number, sizes in enumerate(turns):
        messages.append(HumanMessage(f"question {number}"))
        for size in sizes:
            call = {"name": "read", "args": {}, "id": str(len(messages))}
            messages += [
                AIMessage("", tool_calls=[call]),
                ToolMessage("x" * size, tool_call_id=call["id"]),
            ]

    fitted = fit(messages, budget)
    assert estimate_tokens(fitted) <= budget
    assert fitted[0].type == "human"
    assert [m.type for m in fitted] == [m.type for m in messages[-len(fitted) :]]
