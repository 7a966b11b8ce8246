"""The plumbing of benchmarks/agents, with a scripted model in the local one's place."""

import importlib
from pathlib import Path

import pytest

from skillgraph.evaluation import Task, load_tasks
from skillgraph.evaluation.judging import problems
from skillgraph.testing import ScriptedModel, calls

BENCHMARK = Path(__file__).parents[2] / "benchmarks" / "agents"


def test_silence_passes_no_task():
    tasks = [task for file in BENCHMARK.glob("sets/*/tasks.yaml") for task in load_tasks(file)]
    assert len(tasks) >= 120
    assert all(any(problems(task, "", {}, task.facts)) for task in tasks)


@pytest.mark.parametrize("name", ["skill-agent", "all-tools"])
def test_a_stopped_run_resumes_and_is_reported(name, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(BENCHMARK)
    live, report = map(importlib.import_module, ("live", "report"))
    replies = [calls("multiply", a=17, b=23), lambda messages: messages[-1].text]
    models = []

    def chat_model(**_):
        models.append(ScriptedModel(replies=replies, repeat=True))
        return models[-1]

    monkeypatch.setattr(live, "chat_model", chat_model)
    tasks = [Task(id=says, ask="What is 17 times 23?", says=says) for says in ("391", "392", "39.")]
    file = tmp_path / "results.jsonl"
    for reached in (tasks[:1], tasks, tasks):
        attempts = live.run(name, reached, file, tmp_path)
    assert [len(model.requests) for model in models] == [2, 4, 0]
    assert f"| {name} | 2 of 3 |  | 2.0 |" in report.tables({name: attempts})
