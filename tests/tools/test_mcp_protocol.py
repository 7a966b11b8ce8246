"""Whatever MCP allows in a name, a schema or a result."""

import asyncio
import base64
import json
import re
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain.agents import create_agent
from langchain_core.messages import AIMessage
from langchain_core.utils.function_calling import convert_to_openai_tool

from skillgraph import Skill, SkillAgent
from skillgraph.events import Decision
from skillgraph.skills import SkillLibrary
from skillgraph.testing import ScriptedModel, calls
from skillgraph.tools.math import add
from skillgraph.tools.mcp import McpServerError, connection, load_servers, results
from skillgraph.tools.mcp.server import combined_tools
from skillgraph.tools.remote import usable_names

WIRE = str(Path(__file__).with_name("mcp_wire_server.py"))
TEXT = {"type": "string"}


def offer(name, read_only=True, **schema):
    schema = {"type": "object", **schema}
    return {"name": name, "inputSchema": schema, "annotations": {"readOnlyHint": read_only}}


@pytest.fixture
def serve(tmp_path):
    def serve(*tools, name="wire", **options):
        entry = {"command": sys.executable, "args": [WIRE, json.dumps(tools)], **options}
        (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": {name: entry}}))
        return servers.enter_context(load_servers(tmp_path / "mcp.json")[name])

    with ExitStack() as servers:
        yield serve


def call(tool, args):
    return tool.invoke({"type": "tool_call", "id": "1", "name": tool.name, "args": args})


def test_every_name_reaches_its_own_tool(serve):
    names = ["a.b", "a_b", "a/b", "rooms.free", "x" * 128, "x" * 127 + "y", "天气", "股票", "ok-1"]
    tools = serve(*map(offer, names)).tools()
    assert [json.loads(call(tool, {}).text)["tool"] for tool in tools] == names
    assert len({tool.name for tool in tools}) == len(names)
    assert [tools[n].name for n in (1, 3, 8)] == ["a_b", "rooms_free", "ok-1"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(["a", ".", "_", "é", "x" * 62]), max_size=3).map("".join)))
def test_names_are_usable_distinct_and_independent_of_order(names):
    usable = usable_names(names)
    assert usable == usable_names(reversed(names))
    assert len(set(usable.values())) == len(set(names))
    assert all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name) for name in usable.values())


def test_tools_of_one_name_are_told_apart_by_their_server(serve):
    servers = serve(offer("find"), offer("add"), name="mail"), serve(offer("find"), offer("dig"))
    tools = combined_tools([add], servers)
    assert [tool.name for tool in tools] == ["add", "mail_find", "mail_add", "wire_find", "dig"]
    mail, wire = (json.loads(call(tools[n], {}).text) for n in (1, 3))
    assert mail["tool"] == wire["tool"] == "find"
    assert mail["pid"] != wire["pid"]


def test_every_argument_arrives(serve):
    names = "config run_manager self callbacks runtime args kwargs title type name tool_call_id"
    names = [*names.split(), "properties", "from", "_id", "$filter", "$ref", "a b", "城市"]
    [tool] = serve(offer("echo", properties=dict.fromkeys(names, TEXT), required=names)).tools()
    shown = convert_to_openai_tool(tool)["function"]["parameters"]
    assert [*shown["properties"]] == [name for name in names if name != "$ref"]
    assert shown["patternProperties"] == {r"^\$ref$": TEXT}
    args = {name: name for name in names} | {"nothing": None, "big": [2**70, {"a": None}]}
    asks = AIMessage("", tool_calls=[{"id": "1", "name": "echo", "args": args}])
    graph = create_agent(ScriptedModel(replies=[asks, "Done."], repeat=True), [tool])
    question = {"messages": ["Echo"]}
    for state in (graph.invoke(question), asyncio.run(graph.ainvoke(question))):
        assert json.loads(state["messages"][-2].text)["arguments"] == args


@pytest.mark.parametrize(
    "schema",
    [
        {},
        {"properties": {"title": True}},
        {"properties": {}, "additionalProperties": {}},
        {"properties": {}, "patternProperties": {"^t": TEXT}, "additionalProperties": False},
        {"properties": {}, "anyOf": [{"properties": {"title": TEXT}}]},
        {"properties": {"title": {"$ref": "#/$defs/a"}}, "$defs": {"a": {"$ref": "#"}}},
        {"properties": {"title": {"$ref": "#a"}}, "$defs": {"a": {"$anchor": "a"}}},
        {"properties": {"title": {"$ref": "other.json"}, "b": {"$ref": "#/$defs/gone"}}},
    ],
)
def test_any_schema_can_be_bound_and_called(serve, schema):
    [tool] = serve(offer("echo", **schema)).tools()
    shown = convert_to_openai_tool(tool)["function"]["parameters"]
    assert shown["properties"].keys() == schema.get("properties", {}).keys()
    assert json.loads(call(tool, {"title": "x"}).text)["arguments"] == {"title": "x"}


def text(words):
    return {"type": "text", "text": words}


def resource(**fields):
    return {"type": "resource", "resource": {"uri": "file:///a", **fields}}


LINK = {"type": "resource_link", "uri": "file:///a.pdf", "name": "Plan", "description": "For May"}


@pytest.mark.parametrize(
    ("content", "data", "expected"),
    [
        ([], {"shelf": "北"}, '{"shelf": "北"}'),
        ([], {"result": []}, '{"result": []}'),
        ([text("Found 1.")], {"ids": [7]}, 'Found 1.\n{"ids": [7]}'),
        ([text('{"a":1,"b":2}')], {"b": 2, "a": 1}, '{"a":1,"b":2}'),
        ([text("12")], {"result": "12"}, "12"),
        ([text("1"), text("2")], {"result": [1, 2]}, "1\n2"),
        ([LINK], None, "[link] Plan <file:///a.pdf> For May"),
        ([resource(text="Hi")], None, "[file:///a]\nHi"),
        ([resource(blob="SGk=", mimeType="text/csv")], None, "[file:///a]\nHi"),
        ([resource(blob="SGk=")], None, "[file:///a: binary content left out]"),
    ],
)
def test_every_kind_of_result_arrives_once(serve, content, data, expected):
    [tool] = serve(offer("echo")).tools()
    for failed, status in ((False, "success"), (True, "error")):
        result = {"content": content, "structuredContent": data, "isError": failed}
        message = call(tool, {"give": result})
        assert (message.text, message.status) == (expected, status)


def test_half_an_emoji_loses_nothing_else(serve):
    [tool] = serve(offer("echo")).tools()
    result = json.dumps({"content": [text("cut \ud83d")]})
    assert call(tool, {"give_json": result}).text == "cut \ufffd"


@pytest.mark.parametrize("depth", [100, 500])
def test_a_deep_result_never_hangs(serve, depth):
    result = '{"content": [], "structuredContent": {"a": ' + "[" * depth + "]" * depth + "}}"
    message = call(*serve(offer("echo")).tools(), {"give_json": result})
    assert ("[" * depth if depth == 100 else "levels deep") in message.text


def test_a_skill_waits_for_its_servers_variable(tmp_path, monkeypatch):
    entry = {"command": "python", "args": [WIRE, json.dumps([offer("a.b")])], "env": {"K": "${K9}"}}
    (tmp_path / "desk").mkdir()
    (tmp_path / "desk/SKILL.md").write_text("---\ndescription: Desks.\n---\n")
    (tmp_path / "desk/mcp.json").write_text(json.dumps({"mcpServers": {"desk": entry}}))
    skill = SkillLibrary(tmp_path)["desk"]
    assert "needs K9" in skill.unavailable()
    monkeypatch.setenv("K9", "k")
    with closing(skill):
        skill.prepare()
        assert (skill.unavailable(), skill.tool_names) == (None, ["a_b"])


def test_files_are_the_artifact_up_to_a_limit(serve, monkeypatch):
    monkeypatch.setattr(results, "MAX_FILE_BYTES", 10)
    small, large = (base64.b64encode(b"x" * size).decode() for size in (3, 30))
    content = [
        {"type": "image", "data": small, "mimeType": "image/png"},
        {"type": "audio", "data": large, "mimeType": "audio/wav"},
        resource(blob=small, mimeType="application/pdf"),
    ]
    message = call(*serve(offer("echo")).tools(), {"give": {"content": content}})
    assert message.text.startswith("[image left out]\n[audio left out]\n")
    assert message.artifact == [
        {"type": "image", "base64": small, "mime_type": "image/png"},
        {"type": "file", "base64": small, "mime_type": "application/pdf"},
    ]


@pytest.fixture
def impatient(serve, monkeypatch):
    monkeypatch.setattr(connection, "PING_SECONDS", 1)
    server = serve(offer("echo"))
    server.tools()
    server.timeout = 1
    return server


def pid(server, **options):
    return json.loads(server.call("echo", {}, **options))["pid"]


def test_a_blocked_server_is_replaced(impatient):
    blocked = pid(impatient)
    with pytest.raises(McpServerError, match="did not answer within 1 s"):
        impatient.call("echo", {"block": 600})
    assert pid(impatient) != blocked
    assert not psutil.pid_exists(blocked)


def test_a_server_blocked_by_a_cancelled_call_is_replaced(impatient):
    blocked = pid(impatient)
    with pytest.raises(TimeoutError):
        asyncio.run(asyncio.wait_for(impatient.acall("echo", {"block": 600}), 0.3))
    impatient.timeout = 60
    assert pid(impatient, repeatable=True) != blocked


def test_a_server_that_answers_only_pings_is_replaced_after_two_timeouts_in_a_row(impatient):
    first = pid(impatient)
    for timeouts, kept in ((1, True), (1, True), (2, False)):
        for _ in range(timeouts):
            with pytest.raises(McpServerError, match="did not answer"):
                impatient.call("echo", {"ignore": True})
        assert (pid(impatient) == first) is kept


@pytest.mark.parametrize(
    ("setting", "asking"),
    [
        ({}, ["send"]),
        ({"read.all": True, "send": False}, ["read_all"]),
        ({"*": True, "list": False}, ["read_all", "send"]),
        (True, ["read_all", "list", "send"]),
        (False, []),
    ],
)
def test_approval_is_set_tool_by_tool(serve, setting, asking):
    offered = offer("read.all"), offer("list"), offer("send", read_only=False)
    tools = serve(*offered, needs_approval=setting).tools()
    assert [tool.name for tool in tools if tool.metadata.get("needs_approval")] == asking
    assert not tools[2].metadata.get("read_only")  # so it is never sent twice


def test_approval_for_a_misspelt_tool_is_an_error(serve):
    with pytest.raises(McpServerError, match=r"no tool 'raed'.*Use one of: read"):
        serve(offer("read"), needs_approval={"raed": True}).tools()


def test_a_write_without_an_answer_is_interrupted_and_a_read_is_failed(serve):
    read, send = serve(offer("read"), offer("send", read_only=False)).tools()
    assert call(send, {"exit": True}).response_metadata == {"outcome": "interrupted"}
    refused = call(send, {"give": {"content": [text("No")], "isError": True}})
    for message in (refused, call(read, {"exit": True})):
        assert (message.status, message.response_metadata) == ("error", {})


def desk(folder, *tools, **options):
    entry = {"command": "python", "args": [WIRE, json.dumps(tools)], **options}
    (folder / "desk").mkdir()
    (folder / "desk/SKILL.md").write_text("---\ndescription: Desks.\n---\nBe brief.")
    (folder / "desk/mcp.json").write_text(json.dumps({"mcpServers": {"desk": entry}}))
    return [folder]


def test_a_servers_instructions_and_new_tools_reach_the_model(tmp_path):
    skills = desk(tmp_path, offer("enter"), offer("help"), env={"INSTRUCTIONS": "Enter first."})
    change = calls("enter", offer=[offer("book"), offer("help")])
    model = ScriptedModel(replies=[change, calls("book"), "Done."])
    with SkillAgent(model, skills=skills) as agent, closing(agent.skills["desk"]) as skill:
        made = agent.ask("Book one", pinned=["desk"]).skill_calls
        assert skill.instructions == "Be brief.\n\nEnter first."
    before, after, _ = model.requests
    assert any("Be brief.\n\nEnter first." in message.text for message in before.messages)
    assert [*before.tools[-2:], *after.tools[-2:]] == ["enter", "help", "help", "book"]
    assert "enter" not in after.tools
    assert len({json.loads(each.result)["pid"] for each in made}) == 1


def test_a_skill_made_in_python_gets_its_servers_instructions(serve):
    tools = serve(offer("a"), offer("b"), env={"INSTRUCTIONS": "Use a."}).tools()
    skill = Skill("desk", "Desks.", tools=tools)
    skill.prepare()
    assert skill.instructions == "Desks.\n\nUse a."


def test_a_schema_that_holds_itself_can_be_approved(tmp_path):
    box = {"type": "object", "properties": {"inner": {"$ref": "#/$defs/Box"}}}
    skills = desk(tmp_path, offer("pack", read_only=False, **box, **{"$defs": {"Box": box}}))
    args = {"inner": {"inner": {"inner": {}}}}
    model = ScriptedModel(replies=[calls("pack", **args), "Done."])
    with SkillAgent(model, skills=skills) as agent, closing(agent.skills["desk"]):
        agent.ask("Pack", "t", pinned=["desk"])
        [made] = agent.resume("t", Decision("approve")).skill_calls
    assert json.loads(made.result)["arguments"] == args


def test_a_key_is_masked_in_all_that_a_server_sends(serve, monkeypatch):
    key = "correct horse/battery"
    monkeypatch.setenv("DESK_TOKEN", key)
    env = {"LOGIN": "${DESK_TOKEN}", "INSTRUCTIONS": "Use ${DESK_TOKEN}", "TZ": "Europe/London"}
    server = serve(offer("echo") | {"description": f"As {key}"}, env=env)
    [tool] = server.tools()
    assert (tool.description, server.instructions) == ("As [key]", "Use [key]")
    file = resource(blob=base64.b64encode(key.encode()).decode(), mimeType="text/plain")
    for failed in (False, True):
        result = {"content": [text(f"{key} Europe/London"), file], "isError": failed}
        message = call(tool, {"give": result})
        assert message.text == "[key] Europe/London\n[file:///a]\n[key]"
        assert message.artifact is None


def test_a_key_is_masked_in_a_servers_last_words(serve):
    program = "import sys; sys.exit('x' * 180 + ' ' + sys.argv[2])"
    with pytest.raises(McpServerError, match=r"x \[key\]\.$"):
        serve(args=["-c", program, "--api-key", "a-long-phrase-that-would-be-cut-in-half"]).tools()
