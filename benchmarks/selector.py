"""The local selector: accuracy on the built-in skills, then time and memory with many skills."""

import argparse
import random
import re
import statistics
import tempfile
import time
from pathlib import Path

import psutil
import yaml

from skillgraph import embeddings
from skillgraph.skills import BUILTIN, LocalSelector, PastTurn, SkillLibrary, make_selector

HERE = Path(__file__).parent
LABELLED = yaml.safe_load((HERE / "selector_messages.yaml").read_text("utf-8"))
CASES = [
    (conversation.split(" / "), key)
    for key, conversations in LABELLED.items()
    for conversation in conversations
]


class CountingEncoder:
    def __init__(self) -> None:
        self._encoder = embeddings()
        self.name = self._encoder.name
        self.texts = 0

    def vectors(self, texts):
        self.texts += len(texts)
        return self._encoder.vectors(texts)


def accuracy(kind: str) -> None:
    library, selector = SkillLibrary(), make_selector(kind)
    needed, unneeded, doubts = [], [], 0
    for messages, key in CASES:
        history = []
        for message in messages:
            selection = selector.select(message, library, history)
            history.append(PastTurn(message, selection.skills))
        doubts += selection.doubt is not None
        if key == "none":
            unneeded.append(not selection.skills)
        else:
            needed.append((set(key.split()) <= set(selection.skills), len(selection.skills)))
    covered, chosen = zip(*needed, strict=True)
    print(
        f"{kind}, {len(library)} built-in skills: covered {sum(covered)}/{len(covered)} "
        f"with {statistics.mean(chosen):.2f} chosen, declined {sum(unneeded)}/{len(unneeded)}, "
        f"unsure of {doubts}/{len(CASES)}"
    )


def write_skills(folder: Path, count: int) -> None:
    """Nonsense of a realistic size: a description and five use cases, from a few thousand words."""
    text = " ".join(doc.read_text("utf-8") for doc in sorted(BUILTIN.glob("docs/*.md")))
    stems = sorted(set(re.findall(r"[a-z]{4,}", text.lower())))[:1000]
    words = [start + stem for stem in stems for start in ("", "re", "un", "pre", "sub", "over")]
    pick = random.Random(0)
    # A shared pool shortens the set-up. Each skill still gets its own rows in the index.
    pool = [" ".join(pick.sample(words, 5)) for _ in range(1000)]
    for number in range(count):
        description, cases = " ".join(pick.sample(words, 12)), pick.sample(pool, 5)
        (folder / f"skill-{number}").mkdir()
        (folder / f"skill-{number}" / "SKILL.md").write_text(
            f"---\ndescription: {description}\n---\n## Use cases\n- " + "\n- ".join(cases)
        )


def milliseconds(action, *arguments) -> float:
    start = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - start)


def speed(count: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        write_skills(Path(name), count)
        encoder = CountingEncoder()
        library, selector = SkillLibrary(name), LocalSelector(encoder)
        first = milliseconds(selector.select, "hello", library)
        embedded = encoder.texts
        cpu_start = time.thread_time()
        times = sorted(milliseconds(selector.select, m[-1], library) for m, _ in CASES)
        cpu = 1000 * (time.thread_time() - cpu_start) / len(CASES)
        refresh = statistics.median(milliseconds(library.refresh) for _ in range(5))
        memory = psutil.Process().memory_info().rss / 1e6

        with Path(name, "skill-0", "SKILL.md").open("a") as doc:
            doc.write(f"\n- show {time.time_ns()}")
        library.refresh()
        encoder.texts = 0
        after_edit = milliseconds(selector.select, "hello", library)
        print(
            f"{count} skills: {statistics.mean(times):.1f} ms a message "
            f"({cpu:.1f} of CPU, 95% within {times[int(0.95 * len(times))]:.1f}), "
            f"{refresh:.1f} ms to look for edits, {memory:.0f} MB resident\n"
            f"  first message {first / 1000:.1f} s, embedding {embedded} texts; "
            f"after one edit {after_edit / 1000:.1f} s, embedding {encoder.texts}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[200, 2000], metavar="SKILLS")
    parser.add_argument("--hybrid", action="store_true", help="only the hybrid's accuracy, live")
    args = parser.parse_args()
    accuracy("hybrid" if args.hybrid else "local")
    for count in () if args.hybrid else args.counts:
        speed(count)
