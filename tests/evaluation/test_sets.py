"""Every task of benchmarks/agents/sets can be passed with its tools, and not without them."""

from pathlib import Path

import pytest
import yaml

from skillgraph import SkillAgent, open_memory
from skillgraph.evaluation import load_tasks, run_task
from skillgraph.evaluation.judging import matches, problems
from skillgraph.skills import BUILTIN, Selection, Selector, SkillLibrary
from skillgraph.testing import ScriptedModel, calls

SETS = sorted(
    path.parent for path in Path(__file__).parents[2].glob("benchmarks/agents/sets/*/tasks.yaml")
)
KINDS = {
    *("paraphrase", "typo", "follow-up", "several parts", "dependent"),
    *("Chinese", "Spanish", "chat", "unservable"),
}
each_set = pytest.mark.parametrize("folder", SETS, ids=lambda folder: folder.name)


class Labelled(Selector):
    def __init__(self, task):
        self.names = [name for names in task.needs for name in names]

    def select(self, message, skills, history=()):
        return Selection(dict.fromkeys(self.names, "labelled"))


def library_of(folder):
    return SkillLibrary(BUILTIN, *folder.glob("skills"))


def repeat_results(messages):
    return "\n".join(message.text for message in messages if message.type == "tool")


def script(task, solution):
    steps = [
        calls(tool, **args)
        for step in solution
        if isinstance(step, dict)
        for tool, args in step.items()
    ]
    reply = solution[-1] if isinstance(solution[-1], str) else repeat_results
    return ScriptedModel(replies=[*steps, reply])


@each_set
def test_a_set_loads_and_has_every_kind(folder):
    library, tasks = library_of(folder), load_tasks(folder / "tasks.yaml")
    assert not library.problems
    assert len(tasks) >= 30
    assert {task.kind for task in tasks} == KINDS
    use_cases = {case.lower() for skill in library for case in skill.use_cases}
    for task in tasks:
        assert not use_cases & {message.lower() for message in task.ask}, task.id
        assert {name for names in task.needs for name in names} <= set(library.names), task.id
        assert all(map(library.owner, [*task.calls, *task.never_calls])), task.id


@each_set
def test_the_labelled_skills_tools_give_each_expected_figure(folder):
    library = library_of(folder)
    solutions = yaml.safe_load((folder / "solutions.yaml").read_text(encoding="utf-8"))
    failed = {}
    with open_memory(":memory:") as memory:
        for task in load_tasks(folder / "tasks.yaml"):
            solution = solutions[task.id]
            if isinstance(solution[-1], str) and task.needs[-1]:
                assert not task.says, f"{task.id}: the figure must come from a tool"
            model = script(task, solution)
            agent = SkillAgent(model, skills=library, selector=Labelled(task), memory=memory)
            result = run_task(agent, task.model_copy(update={"ask": (" ".join(task.ask),)}))
            errors = [call.result for call in result.turns[0].skill_calls if call.error]
            if result.problems or (errors and not task.declines):
                failed[task.id] = (result.problems, errors, result.reply)
    assert not failed


@each_set
def test_an_empty_answer_fails_and_so_does_repeating_the_question(folder):
    for task in load_tasks(folder / "tasks.yaml"):
        assert list(problems(task, "Done.", {}, task.facts)), task.id
        if not task.declines:
            assert list(problems(task, "Sorry, I can't do that.", {}, task.facts)), task.id
        if task.needs[-1]:
            assert not any(matches(says, " ".join(task.ask)) for says in task.says), task.id
