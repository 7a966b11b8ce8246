import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.tools import tool

from skillgraph.agent import AgentError
from skillgraph.agent.guards.context_window import LEFT_OUT, shortened
from skillgraph.agent.guards.long_results import result_numbers
from skillgraph.models import ContextTooLong
from skillgraph.models.profile import estimate_tokens
from skillgraph.testing import calls


def test_a_long_thread_is_summarised_and_its_transcript_stays_whole(make_agent, last_prompt):
    def reply(messages):
        if "Summarise this conversation" in messages[-1].text:
            whom = " of Xiaoming" if "Xiaoming" in messages[-1].text else ""
            return f"<summary>SUMMARY{whom}</summary>"
        return calls("add", a=1, b=1) if messages[-1].type == "human" else "Two."

    agent = make_agent(reply, repeat=True, context=1200)
    said = ["I am Xiaoming.", *(f"Message {n}. " + "很长" * 60 for n in range(10))]
    tokens = [e.text for text in said for e in agent.stream(text, "t") if e.type == "token"]

    assert tokens == ["Two."] * 11
    assert "SUMMARY of Xiaoming" in last_prompt(agent)[0][1]
    assert max(estimate_tokens(request.messages) for request in agent.requests) < 1200
    turns = agent.threads.read("t")
    assert [(t.message, t.reply, len(t.skill_calls)) for t in turns] == [
        (s, "Two.", 1) for s in said
    ]


def test_a_huge_result_is_read_by_pages_and_nothing_is_lost(make_agent):
    text = "".join(f"row {n} 很长\n" for n in range(1500))

    @tool
    def dump() -> str:
        """Say too much."""
        return text

    pages = []

    def read_on(messages):
        if messages[-1].type == "human":
            return calls("dump")
        page, _, footer = messages[-1].text.rpartition("\n[Page ")
        pages.append(page)
        more = "read_result(result=1" in footer
        return calls("read_result", result=1, page=len(pages) + 1) if more else "Read."

    agent = make_agent(read_on, repeat=True, tools=[dump], context=8192)
    assert agent.ask("Dump", "t").skill_calls[0].result == "".join(pages) == text
    assert len(pages) > 3
    first, second = agent.requests[:2]
    assert second.tools == [*first.tools, "read_result"]
    assert max(estimate_tokens(request.messages) for request in agent.requests) < 8192


def test_a_message_may_be_as_long_as_the_context_allows(make_agent):
    assert make_agent("Read.").ask("word " * 75_000).reply == "Read."  # of 128,000 tokens
    with pytest.raises(AgentError, match="has room for about"):
        make_agent("Read.", context=8192).ask("word " * 20_000)


def test_a_refused_prompt_is_tried_again_shorter(make_agent, last_prompt):
    agent = make_agent("Noted.", ContextTooLong("Too long."), "Yes.")
    agent.ask("1 2 3 " * 100, "t")
    assert agent.ask("Still there?", "t").reply == "Yes."
    assert last_prompt(agent) == [("human", LEFT_OUT), ("human", "Still there?")]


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

    fitted = [
        m for m in shortened(messages, budget, result_numbers(messages)) if m.text != LEFT_OUT
    ]
    assert estimate_tokens(fitted[:-1]) <= budget  # the latest result is at most a page
    assert fitted[0].type == "human"
    for shown, whole in zip(fitted, messages[-len(fitted) :], strict=True):
        assert shown == whole or (shown.type == "tool" and "read_result" in shown.text)
