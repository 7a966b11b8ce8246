"""These run on a scripted model: they need no key, and a new prompt does not break them."""

import importlib
import runpy
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from skillgraph.testing import ScriptedModel, calls

PROJECT = Path(__file__).parents[1]


@pytest.fixture
def connect(tmp_path, monkeypatch):
    """Gives a client of the app, whose model gives these replies and whose data is scratch."""
    for name in ("DATABASE_URL", "SKILLGRAPH_ACCOUNTS", "SKILLGRAPH_HOSTS", "SKILLGRAPH_SELECTOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SKILLGRAPH_ENV_FILE", "none")
    monkeypatch.setenv("SKILLGRAPH_HOME", str(tmp_path))
    monkeypatch.syspath_prepend(PROJECT)
    project = runpy.run_path(str(PROJECT / "agent.py"))

    def client(*replies):
        skills = project["load_skills"]()
        agent = project["build_agent"](skills, ScriptedModel(replies=list(replies)))
        app = importlib.import_module("webchat.app").create_app(agent, skills)
        return TestClient(app, "http://localhost", client=("127.0.0.1", 50000))

    return client


def test_the_page_and_every_skill_load(connect):
    client = connect()
    assert client.get("/").status_code == 200
    assert client.get("/skills").json()["problems"] == []


@pytest.mark.parametrize(
    ("message", "call", "result"),
    [
        ("Count the words in: to be or not", calls("count_words", text="to be or not"), "4 words"),
        ("Throw three dice", calls("roll_dice", count=3), "Rolled ["),
    ],
)
def test_a_message_reaches_its_skill(connect, message, call, result):
    turn = connect(call, "There you are.").post("/chat", json={"message": message}).json()
    assert turn["skill_calls"][0]["result"].startswith(result)
    assert turn["reply"] == "There you are."


def test_another_site_is_refused(connect):
    response = connect().get("/threads", headers={"Origin": "https://other.example"})
    assert response.status_code == 403
