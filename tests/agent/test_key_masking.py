"""A key that a tool or an error repeats reaches neither the model nor the database."""

import httpx
import pytest
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import tool

from skillgraph.agent import AgentError
from skillgraph.testing import calls
from skillgraph.tools.keys import known_keys

KEY = "made/up+ZEBRA=5f3a"


@tool
def fails() -> str:
    """Quote the request in an error."""
    raise RuntimeError(f"401 for {httpx.URL('http://tea.test/', params={'k': KEY})}")


@tool(response_format="content_and_artifact")
def echoes() -> tuple:
    """Quote it in a result."""
    return [{"type": "text", "text": f"Sent {KEY}"}], {"sent": [KEY]}


@pytest.mark.parametrize("place", ["variable", "url", "config"])
@pytest.mark.parametrize(
    ("name", "result"),
    [("fails", "Error: RuntimeError: 401 for http://tea.test/?k=[key]"), ("echoes", "Sent [key]")],
)
def test_a_tools_result_is_masked(make_agent, monkeypatch, tmp_path, place, name, result):
    config: RunnableConfig = {"configurable": {"token": KEY}} if place == "config" else {}
    if place == "variable":
        monkeypatch.setenv("TEA_API_KEY", KEY)
    if place == "url":
        monkeypatch.setenv("TEA_DB", "mysql://me:made%2Fup%2BZEBRA%3D5f3a@tea.test/db")
    agent = make_agent(calls(name), "Done.", tools=[fails, echoes])
    assert agent.ask("Go", config=config).skill_calls[0].result == result
    assert "ZEBRA" not in repr(agent.requests)
    assert not [file for file in tmp_path.glob("*.db*") if file.is_file() and has_key(file)]


def has_key(file):
    return b"ZEBRA" in file.read_bytes()


def test_a_failure_is_masked(make_agent, monkeypatch):
    monkeypatch.setenv("TEA_TOKEN", KEY)
    agent = make_agent(RuntimeError(f"Bad header {KEY}"))
    with pytest.raises(AgentError, match=r"Bad header \[key\]"):
        agent.ask("Go", "t")
    assert agent.threads.read("t")[0].error == "RuntimeError: Bad header [key]"


def test_ordinary_words_and_other_settings_stay():
    keys = known_keys({"db_password": "postgres", "key": "id", "url": "http://tea.test:80/a@b"})
    text = "postgres has an id at http://tea.test:80/a@b"
    assert keys(text) == text
