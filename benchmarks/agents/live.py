"""Run tasks on the embedded model, and add each result to a file as soon as it is known."""

import json
import shutil
import sys
import tempfile
from collections.abc import Sequence
from contextlib import nullcontext
from itertools import islice
from pathlib import Path
from typing import Any

from ablations import ABLATIONS
from contenders import CONTENDERS, Setup
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import BaseMessage
from langchain_core.outputs import LLMResult

from skillgraph import chat_model, open_memory
from skillgraph.agent import AgentRunner
from skillgraph.evaluation import Result, Task, run_task
from skillgraph.models.embedded.server import ensure_server, forget_prompts
from skillgraph.models.embedded.weights import require_model
from skillgraph.skills import BUILTIN, SkillLibrary
from skillgraph.textfiles import write_atomically

MAX_REPLY_TOKENS = 256
Row = dict[str, Any]


class Meter(BaseCallbackHandler):
    """Notes of each model call what a turn's usage leaves out."""

    run_inline = True

    def __init__(self) -> None:
        self.calls: list[Row] = []
        self._prefixes: set[str] = set()
        self._started: dict[Any, Row] = {}

    def on_chat_model_start(
        self, serialized: Any, messages: list[list[BaseMessage]], **details: Any
    ) -> None:
        prefix = json.dumps([messages[0][0].content, details["invocation_params"].get("tools")])
        selects = details.get("name") == "select_skills"
        selects |= details["metadata"].get("lc_source") == "tool_selection"
        self._started[details["run_id"]] = {
            "cold": prefix not in self._prefixes,
            "selects": selects,
        }
        self._prefixes.add(prefix)

    def on_llm_end(self, response: LLMResult, **details: Any) -> None:
        usage = response.generations[0][0].message.usage_metadata or {}
        cached = usage.get("input_token_details", {}).get("cache_read", 0)
        read = usage.get("input_tokens", 0) - cached
        self.calls.append({**self._started.pop(details["run_id"]), "read": read})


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
    meter = Meter()
    model = chat_model(callbacks=[meter], max_tokens=MAX_REPLY_TOKENS)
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
            meter.calls.clear()
            result = run_task(agent, task, setup.workspace)
            write_rows(file, [*read_rows(file), head | _row(result, meter.calls)])
            verdict = "passed" if result.passed else "FAILED"
            progress = f"{name} {number}/{len(tasks)}: {task.id} {verdict}"
            print(f"{progress} in {sum(result.seconds):.0f} s", file=sys.stderr, flush=True)


def _row(result: Result, metered: Sequence[Row]) -> Row:
    remaining, turns = iter(metered), []
    for turn, seconds in zip(result.turns, result.seconds, strict=True):
        calls = list(islice(remaining, turn.usage.model_calls))
        # deepagents has no selector: its model spends a call on reading a skill's doc.
        reads_a_doc = any("SKILL.md" in str(call.args) for call in turn.skill_calls)
        turns.append(
            {
                "seconds": round(seconds, 1),
                "cold": any(call["cold"] for call in calls),
                "model_calls": turn.usage.model_calls,
                "model_chose": reads_a_doc or any(call["selects"] for call in calls),
                "prompt_tokens": turn.usage.input_tokens,
                "uncached_tokens": sum(call["read"] for call in calls),
                "reply_tokens": turn.usage.output_tokens,
                "skills": turn.active_skills,
                "calls": [[call.tool, call.args] for call in turn.skill_calls],
                "reply": turn.reply,
            }
        )
    task = result.task
    head = {"task": task.id, "kind": task.kind}
    return {**head, "problems": list(result.problems), "turns": turns}
