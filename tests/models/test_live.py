"""The real embedded model, on a question that has no recording. Run with `pytest -m live`."""

import json
import os
import subprocess
import sys

import httpx2
import pytest
from langchain_core.messages import HumanMessage
from langchain_core.utils.function_calling import convert_to_openai_tool

from skillgraph import chat_model
from skillgraph.lesson.raw import raw_prompt
from skillgraph.models.embedded.server import ensure_server, running_server, stop_server
from skillgraph.models.embedded.weights import fetch_model
from skillgraph.tools.math import add

pytestmark = pytest.mark.live


@pytest.fixture(scope="module", autouse=True)
def server_left_as_found():
    was_running = running_server()
    yield
    if not was_running:
        stop_server()


@pytest.mark.parametrize("choice", ["any", "add"])
def test_a_required_call_is_made_even_for_small_talk(monkeypatch, choice):
    monkeypatch.setenv("SKILLGRAPH_REPLIES", "live")
    model = chat_model(max_tokens=60).bind_tools([add], tool_choice=choice)
    first, *others = model.stream("Say hello in French")
    for reply in (model.invoke("Say hello in French"), sum(others, first)):
        assert ([call["name"] for call in reply.tool_calls], reply.text) == (["add"], "")


def test_a_forbidden_call_is_not_made_even_as_text(monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_REPLIES", "live")
    model = chat_model(max_tokens=40).bind_tools([add], tool_choice="none")
    reply = model.invoke("Call the add tool with 3 and 4.")
    assert reply.text and "<tool_call>" not in reply.text
    assert not reply.tool_calls


def test_the_prompt_that_the_lessons_show_is_the_one_that_the_server_makes():
    server = ensure_server(fetch_model())
    made = httpx2.post(
        f"{server.url}/apply-template",
        json={
            "messages": [{"role": "user", "content": "Add 3 and 4."}],
            "tools": [convert_to_openai_tool(add)],
        },
        headers={"authorization": f"Bearer {server.token}"},
        trust_env=False,
        timeout=60,
    )
    assert made.json()["prompt"] == raw_prompt([HumanMessage("Add 3 and 4.")], [add])


def test_the_model_chooses_a_skill_calls_a_tool_and_answers():
    a, b = 8861, 444
    output = subprocess.check_output(
        [sys.executable, "-m", "skillgraph", "ask", "--json", f"What is {a} times {b}?"],
        env={**os.environ, "SKILLGRAPH_REPLIES": "live"},
    )
    turn = json.loads(output)
    print(turn["reply"])
    assert not turn["recorded"]
    assert "math" in turn["active_skills"]
    # It may multiply at once, or digit by digit.
    assert float(turn["skill_calls"][-1]["result"].replace(",", "")) == a * b
    assert str(a * b) in turn["reply"].replace(",", "")


def test_the_model_thinks_only_when_asked_to(monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_REPLIES", "live")
    question = [("system", "Reply with the number only."), ("user", "What is 2 + 2?")]
    plain = chat_model(max_tokens=20).invoke(question)
    assert "4" in plain.text and "reasoning_content" not in plain.additional_kwargs
    thinker = chat_model(max_tokens=20, reasoning_effort="low")
    first, *others = thinker.stream(question)
    for reply in (thinker.invoke(question), sum(others, first)):
        assert reply.additional_kwargs["reasoning_content"] and "think>" not in reply.text
