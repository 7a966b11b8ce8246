import asyncio
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from langchain.agents import create_agent
from langchain_core.utils.function_calling import convert_to_openai_tool

from skillgraph.servers import weather
from skillgraph.testing import ScriptedModel, calls
from skillgraph.tools.mcp import McpServer, McpServerError

FIXTURE = str(Path(__file__).with_name("mcp_fixture_server.py"))


@pytest.fixture(scope="module")
def server():
    with McpServer("fixture", command=sys.executable, args=[FIXTURE]) as server:
        yield server


@pytest.fixture(scope="module")
def tools(server):
    return {tool.name: tool for tool in server.tools()}


def test_schemas_keep_enums_and_hints(tools):
    fields = convert_to_openai_tool(tools["repeat"])["function"]["parameters"]["properties"]
    assert fields["colour"]["enum"] == ["red", "green"]
    assert tools["repeat"].metadata == {"read_only": True}
    assert tools["fail"].metadata == {"needs_approval": True}


def test_a_made_up_argument_is_dropped_only_where_the_tool_takes_none():
    # Unlike the fixture, this server refuses arguments that it does not know.
    with McpServer.module("skillgraph.servers.mcdonalds") as strict:
        tools = {tool.name: tool for tool in strict.tools()}
        categories = tools["get_meal_categories"]
        assert categories.invoke({"flavour": "sweet"}) == categories.invoke({})
        assert "flavour" in tools["get_menu"].invoke({"category": "burgers", "flavour": "sweet"})


def test_one_process_serves_sync_and_async_graphs_and_threads(tools):
    model = ScriptedModel(replies=[calls("pid"), lambda messages: messages[-1].text], repeat=True)
    graph = create_agent(model, [tools["pid"]])
    question = {"messages": ["Which process?"]}
    states = [graph.invoke(question), *(asyncio.run(graph.ainvoke(question)) for _ in range(2))]
    with ThreadPoolExecutor(8) as pool:
        pids = set(pool.map(tools["pid"].invoke, [{}] * 16))
    assert len(pids) == 1
    assert {state["messages"][-1].text for state in states} == pids


@pytest.mark.parametrize(
    ("name", "args", "text"),
    [("fail", {}, "The disk is full."), ("repeat", {"colour": "blue"}, "'red' or 'green'")],
)
def test_server_errors_are_marked(tools, name, args, text):
    call = {"type": "tool_call", "id": "1", "name": name, "args": args}
    for message in (tools[name].invoke(call), asyncio.run(tools[name].ainvoke(call))):
        assert message.status == "error"
        assert text in message.text
        assert "Traceback" not in message.text


def test_results_are_text_cut_to_size(server):
    assert server.call("picture", {}) == "[image left out]"
    long = server.call("repeat", {"colour": "red", "times": 67_000})
    assert "\n[1000 characters cut]\n" in long and long.endswith("red")


def test_a_timeout_or_a_cancelled_call_leaves_the_connection_usable(server, monkeypatch):
    before = server.call("pid", {})
    slow = ("repeat", {"colour": "red", "wait": 1.5})
    with pytest.raises(TimeoutError):
        asyncio.run(asyncio.wait_for(server.acall(*slow), 0.05))
    with monkeypatch.context() as patch, pytest.raises(McpServerError, match="did not answer"):
        patch.setattr(server, "timeout", 0.05)
        server.call(*slow)
    assert server.call("pid", {}) == before


def test_a_killed_server_is_restarted_without_our_keys(server, tools, monkeypatch):
    monkeypatch.setenv("AMAP_KEY", "secret")
    old = server.call("pid", {})
    psutil.Process(int(old)).kill()
    assert tools["pid"].invoke({}).isdecimal()
    assert server.call("pid", {}) != old
    assert server.call("variable", {"name": "AMAP_KEY"}) == "unset"
    assert server.call("variable", {"name": "SKILLGRAPH_SERVICES"}) == "sample"


def test_a_call_that_may_have_acted_is_repeated_only_if_that_is_safe(server, tools, tmp_path):
    unsafe, safe = tmp_path / "unsafe", tmp_path / "safe"
    assert "stopped before it answered" in tools["crash_once"].invoke({"tally": str(unsafe)})
    assert server.call("crash_once", {"tally": str(safe)}, repeatable=True) == "survived"
    assert (unsafe.read_text(), safe.read_text()) == ("x", "xx")


def test_close_ends_the_child(server):
    child = psutil.Process(int(server.call("pid", {})))
    server.close()
    assert not child.is_running()


def test_exit_ends_even_a_busy_child():
    program = (
        "import asyncio, sys; from skillgraph.tools.mcp import McpServer\n"
        "server = McpServer('fixture', command=sys.executable, args=sys.argv[1:])\n"
        "print(server.call('pid', {})); server.timeout = 0.05\n"
        "server.call('repeat', {'colour': 'red', 'wait': 600})"
    )
    run = subprocess.run([sys.executable, "-c", program, FIXTURE], capture_output=True, text=True)
    assert run.stderr.strip().endswith("did not answer within 0.05 s.")
    assert not psutil.pid_exists(int(run.stdout))


@pytest.mark.parametrize(
    ("command", "args", "cause"),
    [
        ("./no such program", [], "no such program"),
        (sys.executable, ["-c", "import not_installed"], "No module named 'not_installed'"),
    ],
)
def test_a_server_that_cannot_start_says_why(command, args, cause):
    with pytest.raises(McpServerError, match=f"'broken' could not be started.*{cause}"):
        McpServer("broken", command=command, args=args).tools()


@pytest.mark.parametrize("path", ["mcp", "sse"])
def test_http(monkeypatch, path):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with subprocess.Popen([sys.executable, FIXTURE, path], stdout=subprocess.PIPE) as child:
        try:
            url = f"http://127.0.0.1:{int(child.stdout.readline())}/{path}"
            with McpServer("remote", url=url) as remote:
                assert remote.call("repeat", {"colour": "red", "times": 2}) == "redred"
        finally:
            child.kill()
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/mcp"
        with pytest.raises(McpServerError, match="could not be reached"):
            McpServer("remote", url=url).tools()


def test_the_weather_tool_is_listed_without_a_server_and_matches_it():
    children = psutil.Process().children()
    with McpServer.module(weather.__name__) as server:
        local = server.tool(weather.get_alerts)
        assert set(psutil.Process().children()) <= set(children)
        [remote] = server.tools()
        assert convert_to_openai_tool(local) == convert_to_openai_tool(remote)
        assert local.metadata == remote.metadata
        assert "High Wind Warning" in local.invoke({"state": "california"})
        assert local.invoke({"state": "Narnia"}).startswith("'Narnia' is not a US state.")
        assert local.invoke({}) == "Invalid arguments. Missing: state."


def test_the_weather_server_has_a_resource_and_a_prompt():
    from fastmcp import Client

    async def read():
        async with Client(weather.build_server()) as client:
            prompt = await client.get_prompt("travel_briefing", {"state": "Ohio"})
            return (await client.read_resource("weather://states"))[0], prompt.messages[0].content

    resource, prompt = asyncio.run(read())
    assert "OH Ohio" in resource.text
    assert "alerts for Ohio" in prompt.text


def test_our_servers_start_beside_an_env_file_in_utf16(tmp_path):
    (tmp_path / ".env").write_text("A=1", "utf-16")
    with McpServer.module(weather.__name__) as server:
        server.cwd = tmp_path
        assert "High Wind Warning" in server.call("get_alerts", {"state": "CA"})
