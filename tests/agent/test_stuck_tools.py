"""One stuck tool never stops the rest."""

import asyncio
import math
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from langchain_core.tools import BaseTool, tool

from skillgraph.agent import build_graph
from skillgraph.settings import BadSetting
from skillgraph.skills import Skill, SkillLibrary
from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox import CodeMiddleware, Limits, Toolbox
from skillgraph.toolbox.own_thread import abandoned_calls
from skillgraph.ui import server

TOO_SLOW = "Error: hang gave no answer in 0.05 s. It may still take effect."


@pytest.fixture
def release():
    event = threading.Event()
    yield event
    event.set()


@pytest.fixture(params=["function", "class", "async"])
def hang(request, release):
    @tool("hang")
    def function() -> str:
        """Hang."""
        return str(release.wait())

    @tool("hang")
    async def coroutine() -> str:
        """Hang."""
        await asyncio.Event().wait()

    class Hang(BaseTool):
        name: str = "hang"
        description: str = "Hang."

        def _run(self) -> str:
            return str(release.wait())

    return {"function": function, "class": Hang(), "async": coroutine}[request.param]


def obey(messages):
    order = messages[-1].text if messages[-1].type == "human" else ""
    return {"hang": calls("hang"), "code": calls("run_code", code="hang()")}.get(order, "Fine.")


def with_two_workers(work, release):
    async def run():
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(2))
        try:
            return await asyncio.wait_for(work(), 60)
        finally:
            release.set()

    return asyncio.run(run())


def test_stopped_turns_with_a_hanging_tool_leave_the_others_free(make_agent, hang, release):
    agent = make_agent(obey, repeat=True, tools=[hang])

    async def work():
        for _ in range(4):
            task = asyncio.ensure_future(agent.aask("hang"))
            await asyncio.sleep(0.3)
            task.cancel()
        return (await agent.aask("Hello")).reply, (await server.check_health(agent)).problem

    assert with_two_workers(work, release) == ("Fine.", None)


def test_so_do_programs_that_call_one(make_agent, hang, release):
    box = Toolbox(code=CodeMiddleware(limits=Limits(tool_seconds=0.05)))
    agent = make_agent(obey, repeat=True, tools=[hang], toolbox=box)

    async def work():
        return [await agent.aask("code") for _ in range(3)]

    for turn in with_two_workers(work, release):
        assert "hang gave no answer in 0.05 s" in turn.skill_calls[0].result


@pytest.mark.parametrize("given", ["setting", "argument", "tool"])
def test_the_time_limit_is_the_users_to_set(make_agent, hang, monkeypatch, given):
    monkeypatch.setenv("SKILLGRAPH_TOOL_SECONDS", "0.05" if given == "setting" else "500")
    hang.metadata = {"timeout_seconds": 0.05} if given == "tool" else None
    seconds = {"argument": 0.05, "tool": math.inf}.get(given)
    turn = make_agent(calls("hang"), "It hung.", tools=[hang], tool_seconds=seconds).ask("Go")
    (call,) = turn.skill_calls
    assert (call.result, call.error, turn.reply) == (TOO_SLOW, True, "It hung.")


@pytest.mark.parametrize("hang", ["function"], indirect=True)
def test_the_limit_holds_in_a_sync_graph(hang):
    model, none = ScriptedModel(replies=[calls("hang"), "It hung."]), SkillLibrary(only=[])
    graph = build_graph(model, skills=none, toolbox=Toolbox([hang]), tool_seconds=0.05)
    assert graph.invoke({"messages": ["Go"]})["messages"][2].text == TOO_SLOW


@pytest.mark.parametrize("hang", ["function"], indirect=True)
def test_an_abandoned_call_is_counted(make_agent, hang):
    make_agent(calls("hang"), "It hung.", tools=[hang], tool_seconds=0.5).ask("Go")
    assert abandoned_calls() >= 1


@pytest.mark.parametrize("seconds", [0, -1, "30", math.nan])
def test_a_bad_limit_is_named(make_agent, seconds):
    with pytest.raises(BadSetting, match=f"tool_seconds is {seconds!r}"):
        make_agent(tool_seconds=seconds)


@pytest.mark.parametrize("fault", [lambda: sys.exit(2), lambda: next(iter(()))])
def test_a_tool_that_exits_only_fails_its_call(make_agent, fault):
    @tool
    def leave() -> str:
        """Leave."""
        return fault()

    turn = make_agent(calls("leave"), "It failed.", tools=[leave]).ask("Go")
    assert (turn.skill_calls[0].error, turn.reply) == (True, "It failed.")


def test_health_names_what_would_hold_up_a_turn(make_agent, release, monkeypatch):
    monkeypatch.setattr(server, "PROBE_SECONDS", 1)
    agent = make_agent()

    async def work():
        for _ in range(2):
            asyncio.get_running_loop().run_in_executor(None, release.wait)
        return (await server.check_health(agent)).problem

    assert with_two_workers(work, release) == "Every worker thread is stuck. Restart the server."
    agent.memory.close()
    assert asyncio.run(server.check_health(agent)).problem == "The database does not answer."


@pytest.mark.parametrize("profile", ["small", "large"])
def test_no_setting_is_read_on_the_event_loop(monkeypatch, profile):
    """`langgraph dev` raises BlockingError there, and `required_keys` reads .env."""

    @tool
    def quote() -> str:
        """Quote."""
        return "7"

    keyed = Skill("keyed", "Quotes.", tools=[quote])
    keyed.required_keys = ["NO_SUCH_KEY"]
    model = ScriptedModel(replies=[calls("quote"), calls("load_skill", name="keyed"), "No key."])
    graph = build_graph(model, skills=SkillLibrary(keyed), profile=profile)
    readers = []
    monkeypatch.setattr(
        "skillgraph.settings.variables.env_file", lambda: readers.append(threading.get_ident())
    )
    asyncio.run(graph.ainvoke({"messages": ["Quote"]}, context={"pinned": ["keyed"]}))
    assert any("NO_SUCH_KEY" in message.text for message in model.requests[0].messages)
    assert readers
    assert threading.get_ident() not in readers
