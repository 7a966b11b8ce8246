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
        assert rest == ["Add 3 and 4.", "", "7", "7.", "Who am I?"]

        facts = Facts(memory.store, USER)
        assert facts.recall("my city") == ["I live in Chengdu", "I am allergic to peanuts"]
        assert agent.resume("facts", Decision("approve"), user=USER).reply == "Forgotten."
        assert facts.all() == ["I am allergic to peanuts"]

        (workflow,) = Workflows(memory.store, USER).search("sum of numbers")
        assert workflow.guide == "Add two numbers\n1. Call add."
