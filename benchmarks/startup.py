"""How long the package takes to load: python benchmarks/startup.py"""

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
    "LangChain's agent": [
        "-c",
        "from langchain.agents import create_agent; create_agent('openai:gpt-5.4-mini')",
    ],
    "SkillAgent": ["-c", "from skillgraph import SkillAgent; SkillAgent()"],
}


def seconds_for(arguments: list[str]) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


if __name__ == "__main__":
    os.environ["OPENAI_API_KEY"] = "unused"  # both agents are only built, and send nothing
    for name, arguments in COMMANDS.items():
        print(f"{name}: {statistics.median(seconds_for(arguments) for _ in range(RUNS)):.2f} s")
