import asyncio
import signal
import threading

import pytest
from langchain_core.tools import tool

from skillgraph.memory.threads import ThreadBusy
from skillgraph.testing import calls

INTERRUPTED = "Interrupted: this call may or may not have taken effect."


@tool
async def hang() -> str:
    """Never return."""
    await asyncio.Event().wait()


def test_closing_a_stream_closes_off_the_call(make_agent, last_prompt):
    agent = make_agent(calls("add", a=1, b=2), calls("hang"), "Here.", tools=[hang])
    events = agent.stream("Go", "t")
    next(event for event in events if event.type == "tool_call" and event.call.tool == "hang")
    events.close()

    (stopped,) = agent.threads.read("t")
    assert stopped.status == "stopped"
    assert [call.result for call in stopped.skill_calls] == ["3", INTERRUPTED]
    agent.ask("There?", "t")
    assert [text for _, text in last_prompt(agent)] == ["Go", "", "3", "", INTERRUPTED, "There?"]


def test_an_interrupt_as_from_jupyter_stops_the_turn(make_agent, last_prompt):
    @tool
    async def interrupted() -> str:
        """Be running when the user interrupts the kernel."""
        signal.raise_signal(signal.SIGINT)
        await asyncio.Event().wait()

    agent = make_agent(calls("interrupted"), "Here.", tools=[interrupted])
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # off in a background job
    try:
        with pytest.raises(KeyboardInterrupt):
            agent.ask("Go", "t")
    finally:
        signal.signal(signal.SIGINT, handler)
    agent.ask("There?", "t")
    assert [text for _, text in last_prompt(agent)] == ["Go", "", INTERRUPTED, "There?"]


def test_a_cancellation_at_any_moment_leaves_the_thread_usable(make_agent, last_prompt):
    def reply(messages):
        return calls("add", a=1, b=2) if messages[-1].text == "Add" else "Fine."

    agent = make_agent(reply, repeat=True)

    async def cancel_after(pauses):
        task = asyncio.create_task(agent.aask("Add", f"t{pauses}"))
        for _ in range(pauses):
            await asyncio.sleep(0.002)
        task.cancel()
        await asyncio.wait([task])
        return await agent.aask("There?", f"t{pauses}")

    for pauses in range(16):
        assert asyncio.run(cancel_after(pauses)).reply == "Fine."
        role, text = last_prompt(agent)[-1]
        assert (role, text.splitlines()[0]) == ("human", "There?")


def test_messages_to_one_thread_take_turns_in_order(make_agent, last_prompt):
    agent = make_agent(lambda messages: f"re {messages[-1].text}", repeat=True)

    async def send_all():
        return await asyncio.gather(*(agent.aask(f"m{n}", "t") for n in range(5)))

    assert [turn.reply for turn in asyncio.run(send_all())] == [f"re m{n}" for n in range(5)]
    said = [text for n in range(5) for text in (f"m{n}", f"re m{n}")]
    assert [text for _, text in last_prompt(agent)] == said[:-1]


def test_threads_do_not_wait_for_each_other(make_agent):
    meeting = threading.Barrier(2, timeout=60)
    agent = make_agent(lambda _: f"place {meeting.wait()}", repeat=True)

    async def send_both():
        return await asyncio.gather(agent.aask("Hi", "a"), agent.aask("Hi", "b"))

    assert {turn.reply for turn in asyncio.run(send_both())} == {"place 0", "place 1"}


def test_a_running_thread_is_shown_as_running_and_not_deleted(make_agent, monkeypatch):
    monkeypatch.setattr("skillgraph.memory.threads.DELETE_WAIT_SECONDS", 0)
    events = make_agent(calls("hang"), tools=[hang]).stream("Go", "t")
    next(event for event in events if event.type == "tool_call")
    threads = make_agent().threads

    assert threads.read("t")[0].status == "running"
    with pytest.raises(ThreadBusy):
        threads.delete("t")
    events.close()
    assert threads.delete("t")
