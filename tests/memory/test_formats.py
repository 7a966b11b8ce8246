"""A database of every released format still opens whole. formats/make.py wrote them."""

import shutil
from pathlib import Path

import pytest

from skillgraph import SkillAgent, open_memory
from skillgraph.events import Decision
from skillgraph.memory.base import FORMAT_VERSION
from skillgraph.memory.facts import Facts
from skillgraph.skills import SkillLibrary
from skillgraph.testing import ScriptedModel
from skillgraph.toolbox.workflows.store import Workflows

USER = "ana@example.com"


def restore(version, url):
    saved = Path(__file__).with_name("formats") / str(version)
    if url.startswith("sqlite"):
        shutil.copyfile(saved.with_suffix(".db"), url.removeprefix("sqlite:///"))
    else:
        import psycopg

        with psycopg.connect(url) as connection:
            connection.execute(saved.with_suffix(".sql").read_text(encoding="utf-8"))


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_saved_database_opens_whole(version, url):
    restore(version, url)
    assert_whole(url)


@pytest.mark.parametrize("saved", sorted(Path(__file__).parent.glob("formats/release-*.db")))
def test_a_releases_database_opens_whole_and_its_program_goes_on(saved, tmp_path):
    copy = shutil.copyfile(saved, tmp_path / "memory.db")
    assert_whole(copy)
    (work := tmp_path / "work").mkdir()
    with open_memory(copy) as memory:
        agent = SkillAgent(ScriptedModel(replies=["Saved."]), memory=memory)
        (waiting,) = agent.threads.read("program", "bo")[0].pending
        turn = agent.resume("program", {waiting.id: Decision("approve")}, user="bo", workspace=work)
    assert [call.tool for call in turn.skill_calls] == ["run_code", "add", "write_file"]
    assert (turn.reply, (work / "a.txt").read_text()) == ("Saved.", "three")


def assert_whole(url):
    model = ScriptedModel(replies=["小明.", "Forgotten."])
    with open_memory(url) as memory:
        agent = SkillAgent(model, skills=SkillLibrary(only=["math", "memory"]), memory=memory)
        assert [(t.id, t.turns) for t in agent.threads.list(USER)] == [("facts", 3), ("chat", 2)]

        greeting, total = agent.threads.read("chat", USER)
        assert (greeting.message, greeting.reply) == ("My name is 小明.", "Hello. " * 130)
        assert [(c.skill, c.args, c.result) for c in total.skill_calls] == [
            ("math", {"a": 3, "b": 4}, "7")
        ]
        agent.ask("Who am I?", "chat", user=USER)
        summary, *rest = [m.text for m in model.requests[0].messages[1:]]
        assert summary.endswith("The user is 小明.")
        said = [text for text in rest if "Today is" not in text]  # without the skills' note
        assert said == ["Add 3 and 4.", "", "7", "7.", "Who am I?"]

        facts = Facts(memory.store, USER)
        assert facts.recall("my city") == ["I live in Chengdu", "I am allergic to peanuts"]
        assert agent.resume("facts", Decision("approve"), user=USER).reply == "Forgotten."
        assert facts.all() == ["I am allergic to peanuts"]

        (workflow,) = Workflows(memory.store, USER).search("sum of numbers")
        assert workflow.guide == "Add two numbers\n1. Call add."
