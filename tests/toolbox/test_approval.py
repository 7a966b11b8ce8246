import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.messages import AIMessage, RemoveMessage
from langchain_core.tools import tool
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.types import Command, interrupt

from skillgraph.middleware.approval import ApprovalMiddleware
from skillgraph.testing import calls
from skillgraph.toolbox import Toolbox, ToolboxError, flagged

TWO_MAILS = "note('before')\nprint(send('ann'))\nnote('between')\nprint(send('bob'))"


@pytest.fixture
def effects():
    return []


@pytest.fixture
def box(effects):
    @tool
    def note(text: str) -> None:
        """Has an effect, and needs no approval."""
        effects.append(text)

    @tool
    def send(to: str) -> str:
        """Send a mail."""
        effects.append(to)
        return f"sent to {to}"

    @tool
    def confirm(text: str) -> str:
        """Asks a question of its own."""
        return interrupt(text)

    return Toolbox([note, confirm, flagged(send, needs_approval=True)], code=True)


@pytest.fixture
def start(chat, box):
    return lambda code: chat(box, calls("run_code", code=code), "Done.").send("Go")


def test_a_native_call_waits(chat, box, effects):
    thread = chat(box, calls("send", to="ann"), "Done.").send("Go")
    assert (thread.waiting, effects) == ([("send", {"to": "ann"})], [])
    assert thread.decide("approve").result == "sent to ann"


def test_resuming_repeats_no_effect(start, effects):
    thread = start(TWO_MAILS)
    assert (thread.waiting, effects) == ([("send", {"to": "ann"})], ["before"])
    assert thread.decide("approve").waiting == [("send", {"to": "bob"})]
    assert thread.decide("approve").result == "sent to ann\nsent to bob"
    assert effects == ["before", "ann", "between", "bob"]


@pytest.mark.parametrize("durability", ["sync", "exit"])
def test_resuming_works_from_the_database_alone(sync_chat, box, effects, tmp_path, durability):
    approve = Command(resume={"decisions": [{"type": "approve"}]})
    for message, reply in [("Go", calls("run_code", code=TWO_MAILS)), (approve, ""), (approve, "")]:
        with closing(sqlite3.connect(tmp_path / "db", check_same_thread=False)) as connection:
            thread = sync_chat(box, reply, checkpointer=SqliteSaver(connection))
            thread.send(message, durability=durability)
    assert thread.result == "sent to ann\nsent to bob"
    assert effects == ["before", "ann", "between", "bob"]


def test_what_runs_is_what_was_approved_despite_chance_and_the_clock(start, effects):
    thread = start("import random, datetime\nsend(f'{random.random()} {datetime.datetime.now()}')")
    [(_, shown)] = thread.waiting
    thread.decide("approve")
    assert effects == [shown["to"]]


def test_a_rejection_ends_the_program(start, effects):
    result = start(TWO_MAILS).decide({"type": "reject", "message": "not Ann"}).result
    assert "Line 2" in result
    assert "The user rejected send: not Ann" in result
    assert effects == ["before"]


def test_gathered_calls_are_decided_together(start, effects):
    thread = start("import asyncio\nawait asyncio.gather(send('a'), send('b'))")
    edit = {"type": "edit", "edited_action": {"name": "send", "args": {"to": "c"}}}
    thread.decide(edit, {"type": "respond", "message": "I rang them"})
    assert (thread.result, effects) == ('["sent to c", "I rang them"]', ["c"])


def test_nobody_is_asked_about_an_invalid_call(start):
    assert "TypeError" in start("send(5)").result


@pytest.mark.parametrize("decisions", [[], ["yes"], ["approve", "approve"]])
def test_a_malformed_answer_approves_nothing_and_can_be_corrected(start, effects, decisions):
    thread = start("send('ann')")
    with pytest.raises(ToolboxError):
        thread.decide(*decisions)
    assert effects == []
    assert thread.decide("approve").result == "sent to ann"


def test_a_native_call_shows_its_tools_preview(sync_chat, box):
    send = box.tools[-1]
    send.metadata["preview"] = lambda to: f"Mails {to}."
    [pause] = sync_chat(box, calls("send", to="ann")).send("Go").state["__interrupt__"]
    assert pause.value["action_requests"][0]["description"] == "Mails ann."


@pytest.mark.parametrize(
    ("decision", "result", "sent"),
    [
        ({"type": "approve"}, "sent to ann", ["ann"]),
        (
            {"type": "edit", "edited_action": {"name": "send", "args": {"to": "bob"}}},
            'The user changed this call. Executed instead: send with arguments {"to": "bob"}.'
            "\n\nTool response:\nsent to bob",
            ["bob"],
        ),
        (
            {"type": "reject", "message": "No"},
            "User rejected the tool call for `send` with reason: No",
            [],
        ),
        ({"type": "respond", "message": "I rang her"}, "I rang her", []),
    ],
)
@pytest.mark.parametrize(
    "review",
    [
        ApprovalMiddleware(),
        HumanInTheLoopMiddleware({"send": True}, edit_notice="The user changed this call."),
    ],
    ids=["ours", "LangChain's"],
)
def test_a_client_of_langchains_middleware_works_with_ours(
    chat, box, effects, review, decision, result, sent
):
    plain = SimpleNamespace(tools=box.tools, middleware=[review], prompt="")
    thread = chat(plain, calls("send", to="ann"), "Done.").send("Go")
    assert thread.waiting == [("send", {"to": "ann"})]
    assert (thread.decide(decision).result, effects) == (result, sent)


def test_an_approval_does_not_cover_a_later_call_with_the_same_id(chat, box, effects):
    @tool
    def wire(to: str) -> None:
        """Send money."""
        effects.append(to)

    def reply(name, to):
        return AIMessage("", tool_calls=[{"name": name, "args": {"to": to}, "id": "call_0"}])

    tools = [*box.tools, flagged(wire, needs_approval=True)]
    both = SimpleNamespace(tools=tools, middleware=box.middleware, prompt="")
    replies = [reply("send", "ann"), "Done.", reply("wire", "bob"), "Done."]
    thread = chat(both, *replies, after=[ApprovalMiddleware()]).send("Go").decide("approve")
    forget = [
        RemoveMessage(message.id) for message in thread.state["messages"]
    ]  # as a summary does
    thread.agent.update_state({"configurable": {"thread_id": "one"}}, {"messages": forget})
    assert (thread.send("Again").waiting, effects) == ([("wire", {"to": "bob"})], ["ann"])


def test_a_tools_own_questions_each_get_their_own_answer(start):
    thread = start("[confirm('one?'), confirm('two?'), send('ann')]")
    thread.send(Command(resume="first")).send(Command(resume="second")).decide("approve")
    assert thread.result == '["first", "second", "sent to ann"]'
