"""The real embedded model, on a question that has no recording. Run with `pytest -m live`."""

import json
import os
import random
import subprocess
import sys

import pytest

from skillgraph.models.embedded.server import running_server, stop_server


@pytest.mark.live
def test_the_model_chooses_a_skill_calls_a_tool_and_answers():
    a, b = random.randrange(1000, 9999), random.randrange(100, 999)
    was_running = running_server()
    try:
        output = subprocess.check_output(
            [sys.executable, "-m", "skillgraph", "ask", "--json", f"What is {a} times {b}?"],
            env={**os.environ, "SKILLGRAPH_REPLIES": "live"},
        )
    finally:
        if not was_running:
            stop_server()
    turn = json.loads(output)
    print(turn["reply"])
    assert not turn["recorded"]
    assert "math" in turn["active_skills"]
    call = turn["skill_calls"][0]
    assert (call["tool"], float(call["result"].replace(",", ""))) == ("multiply", a * b)
    assert str(a * b) in turn["reply"].replace(",", "")
