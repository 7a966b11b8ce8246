"""The model is scripted, so these tests survive any change to the prompt. The tools are real."""

import json

import pytest

from skillgraph.models import ModelError
from skillgraph.testing import ScriptedModel, calls

WITHOUT_MCP = {"multiply", "add", "divide", "search", "get_stock_price", "rag_tool", "llm_tool"}


def repeat_result(messages):
    return messages[-1].text


@pytest.fixture
def run(agent, monkeypatch, capsys, tmp_path):
    """Run the command line, by default with no MCP server, which is slow to start."""

    def run(arguments, replies, mcp=False, repeat=False):
        model = ScriptedModel(replies=replies, repeat=repeat)
        monkeypatch.setattr(agent, "chat_model", lambda: model)
        if not mcp:
            monkeypatch.setattr(agent, "mcp_tools", lambda config: [])
        return agent.main(arguments), capsys.readouterr(), model

    return run


def test_all_eight_tools_work(run):
    together = calls("add", a=2, b=3)
    for name, arguments in [
        ("multiply", {"a": 6, "b": 7}),
        ("divide", {"a": 1, "b": 4}),
        ("search", {"query": "Tesla"}),
        ("get_alerts", {"state": "Texas"}),
        ("get_stock_price", {"ticker": "aapl"}),
        ("rag_tool", {"question": "What is this about?"}),
        ("llm_tool", {"question": "Why?"}),
    ]:
        together.tool_calls += calls(name, **arguments).tool_calls

    status, output, model = run(["Do it all"], [together, "Because.", "Done."], mcp=True)

    results = {m.name: m for m in model.requests[-1].messages if m.type == "tool"}
    assert (status, output.out) == (0, "Done.\n")
    assert [name for name, result in results.items() if result.status == "error"] == []
    assert [results[name].text for name in ("add", "multiply", "divide")] == ["5", "42", "0.25"]
    assert "Austin" in results["search"].text
    assert "Flash Flood" in results["get_alerts"].text
    assert "200.50 USD" in results["get_stock_price"].text
    assert results["llm_tool"].text == "Because."
    assert "multiply(a=6, b=7)" in output.err


def test_a_new_document_is_searched(run, agent, monkeypatch, tmp_path):
    (tmp_path / "my notes.txt").write_text("The spare key is under the blue flowerpot.")
    monkeypatch.setattr(agent, "DOCUMENTS", [tmp_path])
    _, output, _ = run(["Key?"], [calls("rag_tool", question="spare key"), repeat_result])
    assert output.out == "[my notes.txt] The spare key is under the blue flowerpot.\n"


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        (None, ""),
        ("{", "line 1"),
        (json.dumps({"mcpServers": {"weather": {"command": "./missing"}}}), "not be started"),
    ],
)
def test_mcp_is_optional(agent, tmp_path, capsys, content, warning):
    config = tmp_path / "mcpserver.json"
    if content:
        config.write_text(content)
    names = {tool.name for tool in agent.load_tools(ScriptedModel(replies=[]), config)}
    assert names >= WITHOUT_MCP
    assert "get_alerts" not in names
    assert warning in capsys.readouterr().err


def test_a_failed_tool_does_not_end_the_turn(run):
    status, output, _ = run(["1/0"], [calls("divide", a=1, b=0), repeat_result])
    assert (status, output.out) == (0, "Cannot divide 1 by zero.\n")


def test_an_endless_loop_is_stopped(run, agent):
    status, output, model = run(["Count"], [calls("add", a=1, b=1)], repeat=True)
    assert (status, len(model.requests)) == (1, agent.MAX_MODEL_CALLS)
    assert "No answer after" in output.err


def test_the_chat_remembers_good_turns_only(run, monkeypatch):
    typed = iter(["one", "two", "three", "/new", "four", ""])
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    status, output, model = run([], ["1", ModelError("No credit."), "3", "4"])
    seen = [[message.text for message in request.messages[1:]] for request in model.requests]
    assert seen[2:] == [["one", "1", "three"], ["four"]]
    assert status == 0
    assert "No credit." in output.err
