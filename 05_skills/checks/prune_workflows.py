from langgraph.store.memory import InMemoryStore

from skillgraph.lesson import expect
from skillgraph.toolbox import Workflow, Workflows

HINT = "Loop over workflows.all(). Each has .id, .tools, .successes and .failures."


def verify(prune):
    workflows = Workflows(InMemoryStore())
    for name, tools, failures in [
        ("good", ("stock",), 0),
        ("even", ("stock", "lookup"), 1),
        ("failing", ("stock",), 2),
        ("stale", ("stock", "fax"), 0),
    ]:
        workflows.save(Workflow(name, "Job", "Do it", ("Step",), tools=tools, failures=failures))
    deleted = prune(workflows, {"stock", "lookup"})
    left = [workflow.id for workflow in workflows.all()]
    expect(left == ["even", "good"], f"The store should keep even and good, but has {left}.")
    expect(sorted(deleted or []) == ["failing", "stale"], f"Return the deleted ids, not {deleted}.")
