"""What an MCP call adds, and how indexing grows. Run `python benchmarks/tools.py`."""

import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from skillgraph import embeddings
from skillgraph.retrieval.documents import ECONOMY
from skillgraph.retrieval.passages import PassageIndex
from skillgraph.retrieval.vectors import Floats
from skillgraph.servers import weather
from skillgraph.tools.alerts import get_alerts, server
from skillgraph.tools.base import read_only_tool

CALLS = 200
FILES = 10
PASSAGES_A_FILE = 5


class CountingEncoder:
    def __init__(self) -> None:
        self.model = embeddings()
        self.name = self.model.name
        self.count = 0

    def vectors(self, texts: Sequence[str]) -> Floats:
        self.count += len(texts)
        return self.model.vectors(texts)


def seconds(work: Callable[..., object], *args: object, **options: object) -> float:
    began = time.perf_counter()
    work(*args, **options)
    return time.perf_counter() - began


def mcp_overhead() -> None:
    in_process, arguments = read_only_tool(weather.get_alerts), {"state": "CA"}
    with server:
        print(f"First MCP call, with start-up: {seconds(get_alerts.invoke, arguments):.1f} s")
        pairs = [
            (seconds(in_process.invoke, arguments), seconds(get_alerts.invoke, arguments))
            for _ in range(CALLS)
        ]
    added = [1000 * (remote - local) for local, remote in pairs]
    median, slow = statistics.median(added), statistics.quantiles(added, n=20)[-1]
    print(f"A warm call adds {median:.1f} ms (median), {slow:.1f} ms (95th percentile)")


def write_documents(folder: Path, files: int) -> None:
    """Sections of 60 words, drawn at random from the economy documents, so that none repeats."""
    words = (ECONOMY / "concepts.md").read_text(encoding="utf-8").replace("#", "").split()
    chance = random.Random(folder.name)
    folder.mkdir()
    for number in range(files):
        sections = (" ".join(chance.choices(words, k=60)) for _ in range(PASSAGES_A_FILE))
        text = "".join(f"# Part {part}\n{section}\n" for part, section in enumerate(sections))
        (folder / f"{number}.md").write_text(text, encoding="utf-8")


def indexing(scratch: Path) -> None:
    encoder = CountingEncoder()
    os.environ["SKILLGRAPH_CACHE"] = str(scratch / "cache")  # no vectors from an earlier run
    PassageIndex(ECONOMY, encoder=encoder)  # loads the model and the libraries

    def index(name: str, files: int) -> float:
        write_documents(scratch / name, files)
        return seconds(PassageIndex, scratch / name, encoder=encoder)

    # Small folders go before and after the large one, so that a change in load hits both sizes.
    before = [index(f"before {n}", FILES) for n in range(3)]
    large = index("large", 10 * FILES)
    small = statistics.mean(before + [index(f"after {n}", FILES) for n in range(3)])
    passages = FILES * PASSAGES_A_FILE
    print(f"{passages} passages: {small:.2f} s. {10 * passages} passages: {large:.2f} s")
    print(f"Ten times the documents took {large / small:.1f} times as long")

    encoder.count = 0
    again = seconds(PassageIndex, scratch / "large", encoder=encoder)
    print(f"The large folder again: {again:.2f} s, {encoder.count} passages embedded")


if __name__ == "__main__":
    os.environ["SKILLGRAPH_SERVICES"] = "sample"
    mcp_overhead()
    with tempfile.TemporaryDirectory() as temporary:
        indexing(Path(temporary))
