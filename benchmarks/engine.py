"""The local model's speed: tokens a second, and whole turns beside another checkout's.

python benchmarks/engine.py [--against CHECKOUT] [--set NAME [--first N]]

Set SKILLGRAPH_ENGINE to time a llama-server of your own.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import psutil

from skillgraph.evaluation import load_tasks
from skillgraph.models.embedded.client import measure_speed
from skillgraph.models.embedded.server import ensure_server, stop_server
from skillgraph.models.embedded.weights import require_model
from skillgraph.settings import settings, without_user_settings

SETS = Path(__file__).with_name("agents") / "sets"
READ_TOKENS, WRITE_TOKENS = 256, 24
# The name of each turn, whether the server is stopped before it, and the question.
TURNS = [
    ("First turn", False, "What is 37 times 59?"),
    ("The same skill again", False, "What is 83 times 47?"),
    ("A new skill", False, "What is Tesla's share price?"),
    ("After a restart", True, "What is 64 times 29?"),
]


def gigabytes(pid: int) -> float:
    parent = psutil.Process(pid)
    return sum(p.memory_info().rss for p in [parent, *parent.children(recursive=True)]) / 1e9


class Learner:
    """Runs one checkout's commands, with the weights fetched and no prompt cached."""

    def __init__(self, checkout: Path, scratch: Path) -> None:
        self._cache = scratch / "cache"
        self._cache.mkdir()
        for kept in settings().cache_dir.iterdir():
            if kept.is_dir() and kept.name not in ("server", "draft-recordings"):
                (self._cache / kept.name).symlink_to(kept)
        self._environment = without_user_settings(os.environ) | {
            "PYTHONPATH": str(checkout.resolve() / "src"),
            "SKILLGRAPH_CACHE": str(self._cache),
            "SKILLGRAPH_HOME": str(scratch / "home"),
            "SKILLGRAPH_REPLIES": "live",
            "SKILLGRAPH_ENGINE": str(settings().engine or "wheel"),
            "SKILLGRAPH_WARM_UP": "on",
        }

    def run(self, *arguments: str) -> str:
        command = [sys.executable, "-m", "skillgraph", *arguments]
        return subprocess.check_output(
            command, env=self._environment, stderr=subprocess.DEVNULL, text=True
        )

    def seconds_for(self, question: str) -> str:
        began = time.perf_counter()
        turn = json.loads(self.run("ask", "--json", question))
        note = "" if turn["skill_calls"] else " (no tool was called)"
        return f"{time.perf_counter() - began:.0f} s{note}"

    def warm_up(self) -> str:
        began = time.perf_counter()
        self.run("model", "fetch")
        while not any(self._cache.glob("server/prompts/*.bin")):  # the prompt is read and saved
            time.sleep(1)
        return f"{time.perf_counter() - began:.0f} s"

    def memory(self) -> str:
        server = json.loads((self._cache / "server" / "server.json").read_bytes())
        return f"{gigabytes(server['pid']):.1f} GB"


def turns(checkout: Path) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        (hasty := Path(folder, "hasty")).mkdir()
        learner, found = Learner(checkout, hasty), {}
        try:
            found["First turn, with no time to read ahead"] = learner.seconds_for(TURNS[0][2])
            learner.run("model", "stop")
            learner = Learner(checkout, Path(folder))
            found["Reading ahead after `model fetch`"] = learner.warm_up()
            for name, restarts, question in TURNS:
                if restarts:
                    found["Memory of the server"] = learner.memory()
                    learner.run("model", "stop")
                found[name] = learner.seconds_for(question)
        finally:
            learner.run("model", "stop")
    return found


def task_turns(checkout: Path, folder: Path, first: int) -> dict[str, str]:
    """The first message of each of a set's first tasks, after a greeting that reads the prompt."""
    messages = [task.ask[0] for task in load_tasks(folder / "tasks.yaml")[:first]]
    seconds, failed = [], 0
    with tempfile.TemporaryDirectory() as scratch:
        learner = Learner(checkout, Path(scratch))
        try:
            for message in ["Hello", *messages]:
                began = time.perf_counter()
                try:
                    learner.run("ask", "--yes", "--skills", str(folder / "skills"), message)
                except subprocess.CalledProcessError:  # a turn may stop at its limit
                    failed += 1
                seconds.append(time.perf_counter() - began)
        finally:
            learner.run("model", "stop")
    greeting, *tasks = seconds
    return {
        "The greeting": f"{greeting:.0f} s",
        "Each task": ", ".join(f"{each:.0f}" for each in tasks),
        "The median task": f"{median(tasks):.0f} s",
        "Turns that ended in an error": str(failed),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="of an earlier commit")
    parser.add_argument("--set", metavar="NAME", help="time the tasks of agents/sets/NAME")
    parser.add_argument("--first", type=int, default=7, metavar="N", help="how many of them")
    args = parser.parse_args()
    server = ensure_server(require_model(False))
    reads, writes = asyncio.run(measure_speed(server, READ_TOKENS, WRITE_TOKENS))
    stop_server()
    print(f"It reads {reads:.1f} and writes {writes:.1f} tokens a second.\n", flush=True)
    checkouts = {"This checkout": Path(__file__).parents[1], "The other": args.against}
    measure = partial(task_turns, folder=SETS / args.set, first=args.first) if args.set else turns
    columns = {name: measure(path) for name, path in checkouts.items() if path}
    print(f"| | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for row in columns["This checkout"]:
        print(f"| {row} | {' | '.join(column[row] for column in columns.values())} |")


if __name__ == "__main__":
    main()
