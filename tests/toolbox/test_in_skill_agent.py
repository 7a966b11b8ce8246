import os
import uuid

import pytest
from langchain_core.tools import tool

from skillgraph.agent import SkillAgent
from skillgraph.events import Decision
from skillgraph.memory import open_memory
from skillgraph.skills import SkillLibrary
from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox import (
    CodeMiddleware,
    DiscoveryMiddleware,
    Toolbox,
    WorkflowMiddleware,
    Workflows,
    flagged,
)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def url(request, tmp_path):
    if request.param == "sqlite":
        yield tmp_path / "memory.db"
        return
    if not (server := os.environ.get("SKILLGRAPH_TEST_DATABASE_URL")):
        pytest.skip("needs Postgres: export SKILLGRAPH_TEST_DATABASE_URL=$(.ci/postgres start)")
    name = f"toolbox_{uuid.uuid4().hex}"
    with pytest.importorskip("psycopg").connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield f"{server.rpartition('/')[0]}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def agent_with(*replies, skills=("code", "math"), **options):
    model = ScriptedModel(replies=list(replies))
    return SkillAgent(model, skills=SkillLibrary(only=list(skills)), **options), model


def test_the_code_skill_calls_the_other_active_skills():
    agent, model = agent_with(calls("run_code", code="multiply(add(1, 2), 4)"), "12", "Hello")
    with agent:
        turn = agent.ask("Go", pinned=("code", "math"))
        agent.ask("Hi", disabled=("code",), pinned=("math",))
    assert [(call.skill, call.tool) for call in turn.skill_calls] == [
        ("code", "run_code"),
        ("math", "add"),
        ("math", "multiply"),
    ]
    assert float(turn.skill_calls[0].result) == 12
    assert "run_code" not in model.requests[-1].tools


def test_a_program_cannot_reach_a_skill_that_is_not_active():
    agent, _ = agent_with(calls("run_code", code="add(1, 2)"), "")
    with agent:
        turn = agent.ask("Go", pinned=("code",), disabled=("math",))
    assert "NameError" in turn.skill_calls[0].result


def test_code_switched_on_needs_no_code_skill():
    box = Toolbox(code=CodeMiddleware("fenced"))
    agent, _ = agent_with("```python\nprint(int(add(1, 2)))\n```", "Three.", toolbox=box)
    with agent:
        turn = agent.ask("Add 1 and 2", pinned=("math",))
    assert turn.active_skills == ["math"]
    assert (turn.skill_calls[0].result, turn.reply) == ("3", "Three.")


def test_approval_in_a_program_survives_restarts_and_repeats_nothing(url, encoder):
    effects = []

    @tool
    def note(text: str) -> None:
        """Note."""
        effects.append(text)

    tools = [note, flagged(note.model_copy(update={"name": "send"}), needs_approval=True)]
    code = "note('a')\nsend('b')\nnote('c')\nsend('d')\nprint(int(add(1, 2)))"
    steps = [calls("run_code", code=code), "", "Done."]
    for step, reply in enumerate(steps):
        with open_memory(url, embeddings=encoder) as memory:
            agent, _ = agent_with(reply, toolbox=Toolbox(tools), memory=memory)
            if step == 0:
                turn = agent.ask("Go", "t", pinned=("code", "math"))
            else:
                assert [call.tool for call in turn.pending] == ["send"]
                turn = agent.resume("t", Decision("approve"))
    assert (turn.status, turn.skill_calls[0].result, effects) == ("done", "3", [*"abcd"])


def test_every_feature_at_once(url, encoder):
    @tool
    def weather(city: str) -> str:
        """weather"""
        return "rain"

    learner = ScriptedModel(
        replies=[
            calls("Classification", reusable=True),
            calls("Extraction", objective="Compare weather", succeeded=True),
            calls("Guide", steps=["Loop over the cities"], tips=[], specifics=[]),
        ]
    )
    box = Toolbox(
        [weather],
        context=True,
        discovery=DiscoveryMiddleware(encoder=encoder),
        flatten=True,
        code=True,
        todo=True,
        workflows=WorkflowMiddleware(learner),
    )
    with open_memory(url, embeddings=encoder) as memory:
        agent, model = agent_with(
            calls("todo_list", action="create", tasks=[{"objective": "Look"}]),
            calls("run_code", code="[weather('Oslo'), weather('Rome')]"),
            calls("todo_list", action="mark_done"),
            "Both wet.",
            "Again?",
            toolbox=box,
            memory=memory,
        )
        turn = agent.ask("Compare weather", user="ann")
        assert box.wait(60)
        agent.ask("Compare weather again", user="ann")
        assert [w.id for w in Workflows(memory.store, "ann").all()] == ["compare-weather"]
        assert Workflows(memory.store, "bob").all() == []
    assert turn.skill_calls[1].result == '["rain", "rain"]'
    assert [(todo.content, todo.status) for todo in turn.todos] == [("Look", "completed")]
    assert "1. Loop over the cities" in str(model.requests[-1].messages[1:])
