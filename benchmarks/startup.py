"""How long the package takes to load: python benchmarks/startup.py"""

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


if __name__ == "__main__":
    for name, arguments in COMMANDS.items():
        print(f"{name}: {statistics.median(seconds_for(arguments) for _ in range(RUNS)):.2f} s")
