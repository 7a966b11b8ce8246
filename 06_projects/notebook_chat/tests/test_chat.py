"""These run on a scripted model: they need no key, and a new prompt does not break them."""

import runpy
from pathlib import Path

import pytest

from skillgraph.testing import ScriptedModel, calls
from skillgraph.ui import Chat

project = runpy.run_path(str(Path(__file__).parents[1] / "agent.py"))


@pytest.fixture(autouse=True)
def scratch_data(tmp_path, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_ENV_FILE", "none")
    monkeypatch.setenv("SKILLGRAPH_HOME", str(tmp_path))
    monkeypatch.setenv("SKILLGRAPH_SELECTOR", "local")
    monkeypatch.delenv("DATABASE_URL", raising=False)


@pytest.fixture
def skills():
    return project["load_skills"]()


def test_every_skill_loads(skills):
    assert skills.problems == []


@pytest.mark.parametrize(
    ("message", "call", "result"),
    [
        (
            "How far is 10 miles in km?",
            calls("convert_length", amount=10, from_unit="miles", to_unit="km"),
            "16.0934 km",
        ),
        ("What day of the week was 4 July 1776?", calls("weekday", day="1776-07-04"), "Thursday"),
    ],
)
def test_a_message_in_the_chat_reaches_its_skill(skills, message, call, result):
    with project["build_agent"](skills, ScriptedModel(replies=[call, "There you are."])) as agent:
        chat = Chat(agent, skills)
        chat.send(message).result()
        [turn] = agent.threads.read(chat.thread_id)
    assert [call.result for call in turn.skill_calls] == [result]
    assert turn.reply == "There you are."
