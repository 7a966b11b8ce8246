"""The embedded model's speed: engines side by side, and whole turns beside another checkout's.

python benchmarks/engine.py [--engines LLAMA_SERVER ...] [--against CHECKOUT]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from skillgraph.models.embedded.engine import WHEEL, Engine
from skillgraph.models.embedded.server import stop_server
from skillgraph.models.embedded.tuning import chosen_engine
from skillgraph.models.embedded.weights import require_model
from skillgraph.settings import settings, without_user_settings

READ_TOKENS, WRITE_TOKENS, ROUNDS = 256, 24, 2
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


def engines(programs: list[str], gguf: Path) -> Iterator[str]:
    yield "| Engine | Reads, tokens/s | Writes, tokens/s |\n|---|---|---|"
    speeds: dict[str, list[tuple[float, float]]] = {program: [] for program in programs}
    for program in programs * ROUNDS:
        with tempfile.TemporaryFile() as log, Engine(program).running(gguf, log) as running:
            speed = running.time(READ_TOKENS, WRITE_TOKENS)
        speeds[program].append((speed.reads, speed.writes))
    for program, rounds in speeds.items():
        reads, writes = map(statistics.mean, zip(*rounds, strict=True))
        mark = " (in use)" if program == chosen_engine().program else ""
        yield f"| {program}{mark} | {reads:.1f} | {writes:.1f} |"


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
            "SKILLGRAPH_ENGINE": chosen_engine().program,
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

    def read_a_lesson(self) -> str:
        began = time.perf_counter()
        self.run("model", "fetch")
        while "still to read ahead" in (status := self.run("model", "status")) or (
            "not running" in status and any(self._cache.glob("server/warm-up/*"))
        ):
            time.sleep(5)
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
            found["Reading ahead after `model fetch`"] = learner.read_a_lesson()
            for name, restarts, question in TURNS:
                if restarts:
                    found["Memory of the server"] = learner.memory()
                    learner.run("model", "stop")
                found[name] = learner.seconds_for(question)
        finally:
            learner.run("model", "stop")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engines", nargs="*", default=[], metavar="LLAMA_SERVER")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="of an earlier commit")
    args = parser.parse_args()
    gguf = require_model(False)
    stop_server()
    programs = list(dict.fromkeys([WHEEL, chosen_engine().program, *args.engines]))
    print(*engines(programs, gguf), "", sep="\n", flush=True)
    checkouts = {"This checkout": Path(__file__).parents[1], "The other": args.against}
    columns = {name: turns(path) for name, path in checkouts.items() if path}
    print(f"| | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for row in columns["This checkout"]:
        print(f"| {row} | {' | '.join(column[row] for column in columns.values())} |")


if __name__ == "__main__":
    main()
