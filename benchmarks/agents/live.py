"""Run tasks on the embedded model, and add each result to a file as soon as it is known."""

import json
import shutil
import sys
import tempfile
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from ablations import ABLATIONS
from contenders import CONTENDERS, Setup

from skillgraph import chat_model, open_memory
from skillgraph.agent import AgentRunner
from skillgraph.evaluation import Result, Task, run_task
from skillgraph.models.embedded.server import ensure_server, forget_prompts
from skillgraph.models.embedded.weights import require_model
from skillgraph.skills import BUILTIN, SkillLibrary
from skillgraph.support.textfiles import write_atomically

MAX_REPLY_TOKENS = 256
Row = dict[str, Any]


def read_rows(file: Path) -> list[Row]:
    lines = file.read_text("utf-8").splitlines() if file.exists() else []
    return [json.loads(line) for line in lines]


def write_rows(file: Path, rows: Sequence[Row]) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(file, "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows))


def run(name: str, tasks: Sequence[Task], file: Path, folder: Path, label: str = "") -> None:
    """Run the tasks of the set in `folder` that `file` lacks, from an empty prompt cache."""
    head = {"agent": label or name, "set": folder.name}
    done = {row["task"] for row in read_rows(file) if row.items() >= head.items()}
    if not (waiting := [task for task in tasks if task.id not in done]):
        return
    model = chat_model(max_tokens=MAX_REPLY_TOKENS)
    with (
        ABLATIONS.get(name, nullcontext)(),
        tempfile.TemporaryDirectory() as scratch,
        open_memory(Path(scratch, "db")) as memory,
    ):
        setup = Setup(model, SkillLibrary(BUILTIN, *folder.glob("skills")), Path(scratch))
        setup.workspace.mkdir()
        agent = AgentRunner(CONTENDERS[name](setup), memory)
        forget_prompts()
        ensure_server(require_model(True))
        for number, task in enumerate(waiting, len(tasks) - len(waiting) + 1):
            shutil.rmtree(setup.workspace)
            setup.workspace.mkdir()
            result = run_task(agent, task, setup.workspace)
            write_rows(file, [*read_rows(file), head | _row(result)])
            verdict = "passed" if result.passed else "FAILED"
            progress = f"{name} {number}/{len(tasks)}: {task.id} {verdict}"
            print(f"{progress} in {sum(result.seconds):.0f} s", file=sys.stderr, flush=True)


def _row(result: Result) -> Row:
    turns = [
        {
            "seconds": round(seconds, 1),
            "model_calls": turn.usage.model_calls,
            "prompt_tokens": turn.usage.input_tokens,
            "reply_tokens": turn.usage.output_tokens,
            "skills": turn.active_skills,
            "calls": [[call.tool, call.args] for call in turn.skill_calls],
            "reply": turn.reply,
        }
        for turn, seconds in zip(result.turns, result.seconds, strict=True)
    ]
    task = result.task
    return {"task": task.id, "kind": task.kind, "problems": list(result.problems), "turns": turns}
