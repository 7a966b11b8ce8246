"""The file that the learner grows, and the agent in it."""

import ast
import json
import os
import random
import runpy
import sys
from pathlib import Path

import pytest
from langchain_core.embeddings import DeterministicFakeEmbedding
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver

from skillgraph import SkillgraphError
from skillgraph.agent import AgentRunner
from skillgraph.lesson import agent_file, agent_so_far, keep
from skillgraph.lesson.agent_file import joined
from skillgraph.lesson.exercises import UNTOUCHED, fingerprint
from skillgraph.testing import ScriptedModel, calls

ROOT = Path(__file__).parents[2]
THREAD = {"configurable": {"thread_id": "main"}}


@pytest.fixture(autouse=True)
def no_module_left(monkeypatch):
    monkeypatch.setattr(agent_file, "_kept", {})
    yield
    sys.modules.pop("my_agent", None)


def save_lesson(path, *sources):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"cells": [{"cell_type": "code", "source": s} for s in sources]}))


def test_the_last_definition_of_each_name_wins_in_any_order_of_cells():
    chance = random.Random(0)
    forms = ["{} = {}", "# why\n@lambda f: f()\ndef {}():\n    return {}", "{}: int = (\n  {}\n)"]
    for _ in range(50):
        pairs = [(chance.choice("abc"), number) for number in range(6)]
        cells = [f"import os\n{chance.choice(forms).format(*pair)}\nkeep()" for pair in pairs]
        source, names = joined(cells), {}
        exec(source, names)
        assert {name: names[name] for name, _ in pairs} == dict(pairs)
        assert len(ast.parse(source).body) == 1 + len(dict(pairs))  # the unused import went


def test_a_learners_saved_change_carries_over_from_the_edition_they_use(tmp_path, monkeypatch):
    chapter = tmp_path / "05_skills"
    save_lesson(chapter / "01_a.ipynb", "SIZE = 1\nkeep()", "SIZE = 'not kept'")
    save_lesson(chapter / "01_a.zh.ipynb", "SIZE = 2\nkeep()")
    save_lesson(chapter / "02_b.ipynb", "def size():\n  return SIZE\nkeep()")
    os.utime(chapter / "01_a.ipynb", (0, 0))
    monkeypatch.chdir(chapter)
    agent = agent_so_far(tmp_path, lessons=2)
    assert agent.size() == 2

    (tmp_path / "cell.py").write_text("SIZE = 3\nkeep()")
    runpy.run_path(str(tmp_path / "cell.py"), {"keep": keep})
    assert agent.size() == runpy.run_path(str(tmp_path / "my_agent.py"))["size"]() == 3

    save_lesson(chapter / "02_b.ipynb", "def size(:\nkeep()")
    with pytest.raises(SkillgraphError, match=r"02_b\.ipynb.*def size\(:"):
        agent_so_far(tmp_path, lessons=2)


def test_an_edition_with_no_change_never_hides_one_that_has(tmp_path, monkeypatch, capsys):
    chapter = tmp_path / "05_skills"
    save_lesson(chapter / "01_a.ipynb", "SIZE = 2\nkeep()")
    save_lesson(chapter / "01_a.zh.ipynb", "SIZE = 1\nkeep()")
    os.utime(chapter / "01_a.ipynb", (0, 0))
    monkeypatch.chdir(chapter)
    UNTOUCHED.parent.mkdir()
    UNTOUCHED.write_text(fingerprint("SIZE = 1\nkeep()"))
    assert agent_so_far(tmp_path, lessons=1).SIZE == 2
    assert "your changes in 01_a.ipynb, near SIZE." in capsys.readouterr().out


def test_running_cells_again_loses_nothing_in_silence(tmp_path, monkeypatch, capsys):
    def run(cell):
        (file := tmp_path / f"{fingerprint(cell)}.py").write_text(f"{cell}\nkeep()")
        runpy.run_path(str(file), {"keep": keep, "Path": Path})
        return capsys.readouterr().out

    monkeypatch.chdir(ROOT / "05_skills")
    agent_so_far(tmp_path, lessons=0)
    assert "earlier" not in run("ASKS = False") + run("ASKS = True")
    assert agent_so_far(tmp_path, lessons=0).ASKS
    assert "put back an earlier ASKS" in run("ASKS = False")
    assert "earlier" not in run("ASKS = True")
    with pytest.raises(SkillgraphError, match="lacks Path"):
        run("HOME = Path()")


def test_the_runner_reports_the_skills_of_the_learners_agent(shop):
    _, build = shop
    agent, _ = build(calls("math"), calls("add", a=1, b=1), "It is 2.")
    with AgentRunner(agent) as runner:
        assert runner.ask("Add 1 to 1").active_skills == ["math"]


def test_a_starter_without_the_chapter_uses_its_own_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SkillgraphError, match="its own folder"):
        agent_so_far(tmp_path, lessons=4)
    (tmp_path / "my_agent.py").write_text("SIZE = 5")
    (tmp_path / "scratch").mkdir()
    assert agent_so_far(tmp_path / "scratch", lessons=4).SIZE == 5


@pytest.fixture
def shop(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT / "05_skills")
    mine = agent_so_far(tmp_path, lessons=4)

    def build(*replies):
        model = ScriptedModel(replies=list(replies))
        kit = mine.Kit(model, DeterministicFakeEmbedding(size=8), mine.load_skills("shop"))
        return mine.build_agent(kit, InMemorySaver()), model

    return mine.ask, build


def results(agent):
    return [m.text for m in agent.get_state(THREAD).values["messages"] if m.type == "tool"]


def test_of_two_calls_only_the_approved_one_runs(shop):
    ask, build = shop
    both = [calls("order_parts", part=part, count=2).tool_calls[0] for part in ("bell", "chain")]
    agent, _ = build(calls("orders"), AIMessage("", tool_calls=both), "Done.")
    ask(agent, "Order parts", approve=lambda call: call["args"]["part"] == "chain")
    ordered, refused = results(agent)
    assert "Ordered 2 x chain" in ordered and "refused" in refused


def test_a_tool_of_a_skill_that_was_not_chosen_does_not_run(shop):
    ask, build = shop
    agent, _ = build(calls("parts"), calls("order_parts", part="bell", count=2), "Sorry.")
    ask(agent, "How much is a bell?", approve=pytest.fail)
    assert "not a valid tool" in results(agent)[0]


def test_a_guess_gets_one_more_try_and_is_then_marked(shop):
    ask, build = shop
    agent, model = build(calls("parts"), "It is 9 euros.", "It is 8 euros.")
    assert ask(agent, "How much is a bell?") == "It is 8 euros.\n(No source for: 8)"
    assert [request.tool_choice for request in model.requests[1:]] == [None, "any"]


def test_a_pause_that_nobody_answers_leaves_the_thread_usable(shop):
    ask, build = shop
    agent, model = build(
        calls("orders"), calls("order_parts", part="bell", count=2), calls("final_answer"), "Fine."
    )
    agent.invoke({"messages": ["Order bells"]}, THREAD)
    assert ask(agent, "Never mind") == "Fine."
    assert [message.type for message in model.requests[-1].messages] == ["system", "human", "human"]


def test_a_model_that_never_stops_calling_is_stopped(shop):
    ask, build = shop
    agent, model = build(calls("math"), *[calls("add", a=1, b=1)] * 6, "It is 2.")
    assert ask(agent, "Add") == "It is 2."
    assert model.requests[-1].tools == []
