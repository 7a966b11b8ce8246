import asyncio

import pytest
from langchain.agents import create_agent
from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_stream_writer
from langgraph.types import Command

from skillgraph.agent.as_tool import as_tool
from skillgraph.context import current_context
from skillgraph.errors import SkillgraphError
from skillgraph.events import Caution, Decision, Token
from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox import Toolbox

THREAD = {"configurable": {"thread_id": "t"}}


@pytest.fixture
def clerk(make_agent):
    def make(*replies, name="clerk", **options):
        return as_tool(make_agent(*replies, **options), name, "Does office work.")

    return make


def together(*replies):
    return AIMessage("", tool_calls=[reply.tool_calls[0] for reply in replies])


@pytest.mark.parametrize(
    ("decision", "expected"),
    [
        (Decision("approve"), ["ana"]),
        (Decision("edit", {"to": "bea"}), ["bea"]),
        (Decision("reject"), []),
    ],
)
def test_the_inner_call_waits_and_is_decided_after_a_restart(
    make_agent, clerk, sent, decision, expected
):
    boss = make_agent(calls("clerk", task="Mail Ana"), tools=[clerk(calls("send", to="ana"))])
    turn = boss.ask("Go", "t")
    assert (turn.status, sent) == ("waiting", [])
    assert [(call.tool, call.args) for call in turn.pending] == [("send", {"to": "ana"})]

    boss = make_agent("All done.", tools=[clerk("Handled.")])
    turn = boss.resume("t", decision)
    assert (turn.reply, turn.skill_calls[0].result, sent) == ("All done.", "Handled.", expected)
    assert [thread.id for thread in boss.threads.list()] == ["t"]
    boss.threads.delete("t")
    assert list(boss.memory.checkpointer.list(None)) == []


@pytest.mark.parametrize(
    "inner",
    [
        [calls("send", to="ana"), calls("send", to="ben"), "Handled."],
        [calls("run_code", code="send('ana')\nsend('ben')"), "Handled."],
    ],
    ids=["native", "program"],
)
@pytest.mark.parametrize(
    "outer",
    [calls("clerk", task="Mail"), calls("run_code", code="clerk('Mail')")],
    ids=["native", "program"],
)
def test_a_second_pause_repeats_nothing(make_agent, clerk, sent, inner, outer):
    worker = clerk(*inner, toolbox=Toolbox(code=True))
    boss = make_agent(outer, "Done.", tools=[worker], toolbox=Toolbox(code=True))
    (first,) = boss.ask("Go", "t").pending
    (second,) = boss.resume("t", Decision("approve")).pending
    assert (second.args, sent) == ({"to": "ben"}, ["ana"])
    assert first.id != second.id
    turn = boss.resume("t", {second.id: Decision("approve")})
    assert (turn.skill_calls[0].result, sent) == ("Handled.", ["ana", "ben"])


def test_calls_of_several_agents_are_decided_apart(make_agent, clerk, sent):
    ana = calls("send", to="ana")  # All three agents make this call, under one id.
    workers = [
        clerk(together(ana, calls("send", to="ben")), "One.", name="one"),
        clerk(ana, "Two.", name="two"),
    ]
    asks = together(calls("one", task="Mail"), calls("two", task="Mail"), ana)
    boss = make_agent(asks, "Done.", tools=workers)
    pending = boss.ask("Go", "t").pending
    edits = {call.id: Decision("edit", {"to": f"p{n}"}) for n, call in enumerate(pending)}
    assert (boss.resume("t", edits).reply, sorted(sent)) == ("Done.", ["p0", "p1", "p2", "p3"])


def test_an_approval_passes_up_two_levels(make_agent, clerk, sent):
    lowest = clerk(calls("send", to="ana"), "Sent.", name="lowest")
    middle = clerk(calls("lowest", task="Mail"), "Handled.", tools=[lowest])
    boss = make_agent(calls("clerk", task="Mail"), "Done.", tools=[middle])
    assert [call.tool for call in boss.ask("Go", "t").pending] == ["send"]
    assert (boss.resume("t", Decision("approve")).reply, sent) == ("Done.", ["ana"])


def test_a_new_message_leaves_the_inner_call_unrun(make_agent, clerk, sent):
    worker = clerk(calls("send", to="ana"), "Nothing to do.")
    replies = calls("clerk", task="Mail"), calls("clerk", task="Rest"), "Fine."
    boss = make_agent(*replies, tools=[worker])
    boss.ask("Go", "t")
    assert (boss.ask("Never mind", "t").skill_calls[0].result, sent) == ("Nothing to do.", [])


@pytest.mark.parametrize("is_async", [False, True])
def test_a_plain_langchain_agent_gets_langchains_request(clerk, sent, is_async):
    model = ScriptedModel(replies=[calls("clerk", task="Mail"), "Done."])
    worker = clerk(calls("send", to="ana"), "Handled.")
    graph = create_agent(model, [worker], checkpointer=InMemorySaver())

    def run(given):
        return (
            asyncio.run(graph.ainvoke(given, THREAD)) if is_async else graph.invoke(given, THREAD)
        )

    [pause] = run({"messages": ["Go"]})["__interrupt__"]
    assert (pause.value["action_requests"][0]["args"], sent) == ({"to": "ana"}, [])
    result = run(Command(resume={"decisions": [{"type": "approve"}]}))
    assert (result["messages"][2].text, sent) == ("Handled.", ["ana"])


def test_it_acts_for_the_callers_user_and_passes_on_warnings_but_not_its_words(make_agent, clerk):
    users = []

    @tool
    def look() -> str:
        """Look."""
        users.append(current_context().user)
        get_stream_writer()(Caution("It may be out of date."))
        return "[sample data] 4"

    worker = clerk(calls("look"), "It is 4.", tools=[look])
    boss = make_agent(calls("clerk", task="Look"), "Four.", tools=[worker])
    events = list(boss.stream("Go", user="ana"))
    turn = events[-1].turn
    assert "".join(event.text for event in events if isinstance(event, Token)) == "Four."
    assert [call.result for call in turn.skill_calls] == ["[sample data] It is 4."]
    assert (users, turn.cautions, turn.usage.model_calls) == (
        ["ana"],
        ("It may be out of date.",),
        4,
    )


def test_a_reply_that_was_cut_off_is_an_error(make_agent, clerk):
    worker = clerk(AIMessage("It is", response_metadata={"finish_reason": "length"}))
    turn = make_agent(calls("clerk", task="Look"), "Sorry.", tools=[worker]).ask("Go")
    assert turn.skill_calls[0].error


def test_outside_an_agent_it_refuses_to_run(clerk):
    with pytest.raises(SkillgraphError, match="outside an agent"):
        clerk(calls("send", to="ana")).invoke({"task": "Mail"})
