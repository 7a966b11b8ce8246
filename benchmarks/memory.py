"""How a thread's size on disk, and the time of its next turn, grow from 20 turns to 200.

Each turn is two messages of 200 characters, and the model answers at once. The skill agent is
compared with `create_agent` on a plain SqliteSaver.

    python benchmarks/memory.py
"""

import shutil
import statistics
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from langchain.agents import create_agent
from langgraph.checkpoint.sqlite import SqliteSaver

from skillgraph import SkillAgent, open_memory
from skillgraph.testing import ScriptedModel

TEXT = "word " * 40
REPLY = f"<summary>{TEXT[:181]}</summary>"  # 200 characters that also serve as a summary
# With a large context, turn 100 is the dearest: the first summary comes just after it.
TURNS = (20, 100, 200)
REPEATS = 15


@contextmanager
def skill_agent(path, context):
    model = ScriptedModel(replies=[REPLY], repeat=True, profile={"max_input_tokens": context})
    with open_memory(path) as memory:
        agent = SkillAgent(model, skills=[], memory=memory)
        yield lambda thread_id: agent.ask(TEXT, thread_id)


@contextmanager
def plain_agent(path):
    with SqliteSaver.from_conn_string(str(path)) as saver:
        agent = create_agent(ScriptedModel(replies=[REPLY], repeat=True), checkpointer=saver)
        yield lambda thread_id: agent.invoke(
            {"messages": TEXT}, {"configurable": {"thread_id": thread_id}}
        )


def grow(opener, path, turns):
    with opener(path) as ask:
        for _ in range(turns):
            ask("thread")
    return path.stat().st_size


def time_next_turn(opener, path):
    """On a copy, so that every repeat times the same turn."""
    with opener(Path(shutil.copy(path, path.with_name("copy.db")))) as ask:
        ask("warm-up")
        started = time.perf_counter()
        ask("thread")
        return (time.perf_counter() - started) * 1000


def measure(opener, folder):
    empty = grow(opener, folder / "empty.db", 0)
    sizes, times = [], {folder / f"{turns}.db": [] for turns in TURNS}
    for path, turns in zip(times, TURNS, strict=True):
        grow(opener, path, turns - 1)
        sizes.append(grow(opener, Path(shutil.copy(path, folder / "whole.db")), 1))
    for _ in range(REPEATS):
        for path, samples in times.items():
            samples.append(time_next_turn(opener, path))
    early, middle, late = map(statistics.median, times.values())
    small, _, large = sizes
    return (
        f"{small / 1000:,.0f} | {large / 1000:,.0f} | {large / small:.1f} "
        f"({(large - empty) / (small - empty):.1f}) | {early:.0f} | {middle:.0f} | {late:.0f} | "
        f"{late / early:.1f}"
    )


def main():
    print("| | kB at 20 | kB at 200 | Growth (net) | ms at 20 | ms at 100 | ms at 200 | Growth |")
    print("|---" * 8 + "|")
    for name, opener in {
        "Skill agent, 8,192-token context": partial(skill_agent, context=8192),
        "Skill agent, 128,000-token context": partial(skill_agent, context=128_000),
        "`create_agent` with `SqliteSaver`": plain_agent,
    }.items():
        with tempfile.TemporaryDirectory() as folder:
            print(f"| {name} | {measure(opener, Path(folder))} |", flush=True)


if __name__ == "__main__":
    main()
