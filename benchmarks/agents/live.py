"""Run a set of tasks on the local model, as `skillgraph eval` does."""

import sys
import tempfile
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from ablations import ABLATIONS
from contenders import CONTENDERS, Setup

from skillgraph import chat_model, open_memory
from skillgraph.agent import AgentRunner
from skillgraph.evaluation import Attempt, Task, evaluate
from skillgraph.skills import BUILTIN, SkillLibrary

MAX_REPLY_TOKENS = 256


def run(name: str, tasks: Sequence[Task], file: Path, folder: Path) -> list[Attempt]:
    """One attempt at each of these tasks of the set in `folder`. Those in `file` are kept."""
    attempts = []
    with (
        ABLATIONS.get(name, nullcontext)(),
        tempfile.TemporaryDirectory() as scratch,
        open_memory(Path(scratch, "db")) as memory,
    ):
        library = SkillLibrary(BUILTIN, *folder.glob("skills"))
        setup = Setup(chat_model(max_tokens=MAX_REPLY_TOKENS), library, Path(scratch))
        agent = AgentRunner(CONTENDERS[name](setup), memory)
        for attempt in evaluate(agent, tasks, file=file):
            attempts.append(attempt)
            verdict = "passed" if attempt.passed else "FAILED"
            print(f"{name} {len(attempts)}/{len(tasks)}: {attempt.task} {verdict}", file=sys.stderr)
    return attempts
