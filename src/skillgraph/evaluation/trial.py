"""Run one task in a workspace, thread and memory of its own, and judge the outcome."""

import sqlite3
import tempfile
import time
import uuid
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from langchain_core.language_models import BaseChatModel

from skillgraph import chat_model
from skillgraph.agent import AgentError, AgentRunner
from skillgraph.agent.runner import TurnOptions
from skillgraph.evaluation.judging import problems
from skillgraph.evaluation.model_judge import unmet
from skillgraph.evaluation.permission import Permission
from skillgraph.evaluation.tasks import Task, TaskError
from skillgraph.events import Turn
from skillgraph.memory.facts import Facts
from skillgraph.models.errors import BAD_REPLIES

_THREAD = "task"
_MAX_APPROVALS = 10
# Any other failure is the set-up's, such as a missing key, and must not count as a wrong answer.
_AGENTS_OWN_FAILURES = ("step-limit", "context-too-long", "internal")


@dataclass(frozen=True)
class Result:
    """`turns` and `seconds` have an entry for each message that was sent."""

    task: Task
    turns: tuple[Turn, ...]
    seconds: tuple[float, ...]
    problems: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return not self.problems

    @property
    def reply(self) -> str:
        return self.turns[-1].reply

    @property
    def model_calls(self) -> int:
        return sum(turn.usage.model_calls for turn in self.turns)

    @property
    def prompt_tokens(self) -> int:
        return sum(turn.usage.input_tokens for turn in self.turns)


def run_task(
    agent: AgentRunner,
    task: Task,
    workspace: Path | None = None,
    *,
    judge: BaseChatModel | None = None,
) -> Result:
    """Only the calls that the task expects are approved.

    `workspace` is an empty folder; by default, a temporary one. `judge` grades a task's
    `judge` requirements; by default it is `chat_model()`.
    """
    if workspace is None:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            return run_task(agent, task, Path(folder), judge=judge)
    _fill(workspace, task)
    before = _contents(workspace)
    user = f"task-{uuid.uuid4().hex}"
    memory = Facts(agent.memory.store, user)
    permission = Permission(task, workspace)
    turns, seconds = [], []
    try:
        for fact in task.facts:
            memory.remember(fact)
        for message in task.ask:
            start = time.perf_counter()
            turns.append(_converse(agent, message, user, workspace, permission))
            seconds.append(time.perf_counter() - start)
        facts = memory.all()
    finally:
        for fact in memory.all():
            memory.forget(fact)
        if agent.threads.list(user):
            agent.threads.delete(_THREAD, user)
    after = _contents(workspace)
    changed = {
        name: after.get(name, b"").decode(errors="replace")
        for name in before.keys() | after.keys()
        if before.get(name) != after.get(name)
    }
    unfinished = [
        turn.error or "the agent kept asking for approval"
        for turn in turns
        if turn.status != "done"
    ]
    calls = [call for turn in turns for call in turn.skill_calls]
    found = [
        *unfinished,
        *permission.refused,
        *(
            f"{tool} did not pause for approval"
            for tool in task.pauses
            if tool not in permission.asked
        ),
        *problems(task, turns[-1].reply, changed, facts, calls),
    ]
    if task.judge and not found:  # a task that has failed already needs no model call
        found += unmet(judge or chat_model(), task.judge, turns)
    return Result(task, tuple(turns), tuple(seconds), tuple(found))


def _converse(
    agent: AgentRunner, message: str, user: str, workspace: Path, permission: Permission
) -> Turn:
    options = TurnOptions(user=user, workspace=workspace, config={"callbacks": [permission]})
    try:
        turn = agent.ask(message, _THREAD, **options)
        for _ in range(_MAX_APPROVALS):
            if turn.pending:
                decisions = {call.id: permission.decide(call) for call in turn.pending}
                turn = agent.resume(_THREAD, decisions, **options)
    except AgentError as error:
        if error.kind not in _AGENTS_OWN_FAILURES and not str(error).startswith(BAD_REPLIES):
            raise
        return agent.threads.read(_THREAD, user)[-1]
    return turn


def _fill(workspace: Path, task: Task) -> None:
    if not workspace.is_dir() or any(workspace.iterdir()):
        raise TaskError(
            f"{workspace} is not an empty folder. Give one, or none for a temporary one."
        )
    for name, text in task.files.items():
        path = workspace / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.suffix in (".db", ".sqlite"):
                with closing(sqlite3.connect(path)) as database:
                    database.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)  # no other file
                    database.executescript(text)
            else:
                path.write_bytes(text.encode())
        except (OSError, sqlite3.Error) as error:
            raise TaskError(
                f"Task {task.id} cannot make {name}: {error}. Mend its files."
            ) from None


def _contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
