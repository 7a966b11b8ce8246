"""Give an agent tasks whose outcome can be checked. docs/evaluation.md describes the format."""

from skillgraph.evaluation.runs import Attempt, evaluate, load_run
from skillgraph.evaluation.scores import compare, score
from skillgraph.evaluation.tasks import Task, TaskError, load_tasks
from skillgraph.evaluation.trial import Result, run_task

__all__ = [
    "Attempt",
    "Result",
    "Task",
    "TaskError",
    "compare",
    "evaluate",
    "load_run",
    "load_tasks",
    "run_task",
    "score",
]
