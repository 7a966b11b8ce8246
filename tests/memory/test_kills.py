"""Real processes, and real SIGKILLs."""

import itertools
import os
import random
import runpy
import signal
import time
from pathlib import Path

import pytest

from skillgraph.agent import AgentError
from skillgraph.events import Decision

make_runner = runpy.run_path(str(Path(__file__).with_name("worker.py")))["make_runner"]


def logged(log, word):
    lines = log.read_text().splitlines() if log.exists() else []
    return [line.removeprefix(f"{word} ") for line in lines if line.startswith(word)]


def next_prompt(runner, thread_id):
    """Send the thread another message, and return what the model saw."""
    assert runner.ask("there?", thread_id).reply == "re there?"
    messages = runner.requests[-1].messages
    for before, message in itertools.pairwise(messages):
        asked = [call["id"] for call in getattr(before, "tool_calls", ())]
        assert asked == ([message.tool_call_id] if message.type == "tool" else [])
    return [message.text for message in messages]


def test_a_kill_between_any_two_database_calls_loses_no_finished_turn(url, workers, tmp_path):
    runner = make_runner(url, tmp_path / "own.log")
    results = set()
    for moment in itertools.count():
        log, thread_id = tmp_path / f"{moment}.log", f"t{moment}"
        status = workers.wait(workers.start("die_at", url, log, thread_id, moment))
        assert status in (0, -signal.SIGKILL)

        finished = logged(log, "finished")
        turns = runner.threads.read(thread_id)
        assert [(t.message, t.status) for t in turns][: len(finished)] == [
            (m, "done") for m in finished
        ]
        if logged(log, "effect"):
            with pytest.raises(AgentError, match="Nothing"):  # it cannot run a second time
                runner.resume(thread_id, Decision("approve"))

        seen = next_prompt(runner, thread_id)
        assert all(seen.count(turn.message) == 1 for turn in turns)
        if "hello" in finished:
            assert seen[:2] == ["hello", "re hello"]
        if logged(log, "effect"):
            assert seen[4] == "saved" or "may or may not" in seen[4]
        results.update(text.partition(":")[0] for text in seen[4:5])
        if status == 0:
            break
    assert results >= {"Interrupted", "Not run", "saved"}
    runner.memory.close()


def test_kills_at_random_moments_lose_no_finished_turn(url, workers, tmp_path):
    log, delays = tmp_path / "log", random.Random(1)
    for name in "abcd":
        pid = workers.start("talk", url, log, name, 20)
        deadline = time.monotonic() + 120
        while f"{name} 0" not in logged(log, "finished") and time.monotonic() < deadline:
            time.sleep(0.005)
        time.sleep(delays.uniform(0, 0.03))
        os.kill(pid, signal.SIGKILL)
        workers.wait(pid)

    runner = make_runner(url, log)
    finished = logged(log, "finished")
    assert len(finished) >= 4
    assert set(finished) <= {t.message for t in runner.threads.read("t") if t.status == "done"}
    assert {f"re {message}" for message in finished} <= set(next_prompt(runner, "t"))
    runner.memory.close()


def test_processes_set_up_one_database_and_share_a_thread(url, workers, tmp_path):
    log = tmp_path / "log"
    pids = [workers.start("talk", url, log, name, 5) for name in "abc"]
    assert [workers.wait(pid) for pid in pids] == [0, 0, 0]

    runner = make_runner(url, log)
    messages = [turn.message for turn in runner.threads.read("t")]
    assert sorted(messages) == [f"{name} {number}" for name in "abc" for number in range(5)]
    assert next_prompt(runner, "t")[:-1] == [text for m in messages for text in (m, f"re {m}")]
    runner.memory.close()
