"""How long the package takes to load, and a one-tool turn on the embedded model.

python benchmarks/startup.py [--live]
"""

import os
import statistics
import subprocess
import sys
import time

RUNS = 9
COMMANDS = {
    "python alone": ["-c", "pass"],
    "import skillgraph": ["-c", "import skillgraph"],
    "skillgraph --help": ["-m", "skillgraph", "--help"],
}


def seconds_for(arguments: list[str]) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def time_live_turns() -> None:
    from skillgraph import SkillAgent, open_memory
    from skillgraph.models.embedded.server import running_server

    os.environ.update(SKILLGRAPH_PROVIDER="embedded", SKILLGRAPH_REPLIES="live")
    agent = SkillAgent(memory=open_memory(":memory:"))
    for label, a, b in [("first", 37, 59), ("warm", 83, 47), ("warm", 64, 29), ("warm", 91, 18)]:
        began = time.perf_counter()
        turn = agent.ask(f"What is {a} times {b}?")
        tools = [call.tool for call in turn.skill_calls]
        print(f"{label} turn: {time.perf_counter() - began:.1f} s, {tools}, {turn.reply!r}")
    if (server := running_server()) and (process := server.process()):
        print(f"server: {process.memory_info().rss / 1e9:.1f} GB resident")


if __name__ == "__main__":
    for name, arguments in COMMANDS.items():
        print(f"{name}: {statistics.median(seconds_for(arguments) for _ in range(RUNS)):.2f} s")
    if "--live" in sys.argv:
        time_live_turns()
