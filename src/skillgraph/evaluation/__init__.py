"""Give an agent tasks whose outcome can be checked. docs/evaluation.md describes the format."""

from skillgraph.evaluation.tasks import Task, TaskError, load_tasks
from skillgraph.evaluation.trial import Result, run_task

__all__ = ["Result", "Task", "TaskError", "load_tasks", "run_task"]
