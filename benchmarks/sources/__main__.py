"""False alarms and catches of the check of sources, with no model. See docs/sources.md.

python benchmarks/sources [--show]
"""

import argparse
import random
import re
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml
from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    ToolMessage,
    convert_to_messages,
)

from skillgraph.models import recordings
from skillgraph.sources import sources_of

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Case:
    """`invented` is the part of the reply that must be marked. Without one, nothing may be."""

    kind: str
    messages: list[BaseMessage]
    reply: str
    invented: str = ""

    def marked(self) -> list[str]:
        sources = sources_of(self.reply, self.messages)
        return [source.text for source in sources if source.marked]

    def is_flagged(self) -> bool:
        return any(self.invented in text or text in self.invented for text in self.marked())


def written(name: str) -> Iterator[Case]:
    """Every one is judged as a turn that had tools, which is the strict case."""
    for kind, rows in yaml.safe_load((HERE / f"{name}.yaml").read_bytes()).items():
        for asked, *calls, reply in rows:
            messages: list[BaseMessage] = [HumanMessage(asked)]
            for number, call in enumerate(calls):
                tool, _, result = call.partition(" -> ")
                made = {"name": tool, "args": {}, "id": str(number)}
                messages += [
                    AIMessage("", tool_calls=[made]),
                    ToolMessage(result, tool_call_id=str(number)),
                ]
            invented = re.search("«(.*)»", reply)
            yield Case(kind, messages, re.sub("[«»]", "", reply), invented[1] if invented else "")


def recorded() -> Iterator[Case]:
    """The local model's real answers in the lessons, where it had tools."""
    found = {
        recording.key: recording
        for path in sorted(recordings.SHIPPED.glob("*.yaml"))
        for recording in recordings.load(path)
    }
    for recording in found.values():
        request, reply = recording.request, recording.reply["message"]
        text = reply.get("content") or ""
        is_call = reply.get("tool_calls") or "<tool_call>" in text
        if request.get("tools") and text.strip() and not is_call:
            yield Case("real replies", convert_to_messages(request["messages"]), text)


def spoilt(cases: list[Case]) -> Iterator[Case]:
    """Each unmarked reply, once for each number from a tool, with that number's digits redrawn."""
    draw = random.Random(0)
    for case in cases:
        for source in () if case.marked() else sources_of(case.reply, case.messages):
            if source.origin == "tool" and source.kind in ("number", "code"):
                wrong = re.sub(r"\d", lambda _: draw.choice("123456789"), source.text)
                whole = rf"(?<![\d.,]){re.escape(source.text)}(?![.,]?\d)"
                reply, changes = re.subn(whole, wrong, case.reply)
                size = "1 or 2" if sum(map(str.isdecimal, wrong)) < 3 else "3 or more"
                if changes and wrong != source.text:
                    kind = f"a figure of {size} digits redrawn"
                    yield replace(case, kind=kind, reply=reply, invented=wrong)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", action="store_true", help="list each false alarm and miss")
    parser.add_argument("--only", choices=["recorded", "tuning", "kept_aside"])
    args = parser.parse_args()
    real = list(recorded())
    sets = {
        "recorded": [*real, *spoilt(real)],
        "tuning": list(written("tuning")),
        "kept_aside": list(written("kept_aside")),
    }
    seconds, errors = [], []
    print("| Set | Kind | Honest replies marked | Inventions caught |\n|---|---|---|---|")
    for name in [args.only] if args.only else sets:
        tally = defaultdict(lambda: ([], []))
        for case in sets[name]:
            started = time.perf_counter()
            is_flagged = case.is_flagged()
            seconds.append(time.perf_counter() - started)
            tally[case.kind][bool(case.invented)].append(is_flagged)
            if is_flagged != bool(case.invented):
                verdict = f"missed {case.invented}" if case.invented else f"marked {case.marked()}"
                errors.append(f"{name}, {case.kind}: {verdict} in {case.reply!r:.400}")
        for kind, columns in tally.items():
            cells = (f"{sum(column)} of {len(column)}" if column else "" for column in columns)
            print(f"| {name} | {kind} | {' | '.join(cells)} |")
    median, longest = statistics.median(seconds) * 1000, max(seconds) * 1000
    print(f"\nOne check took {median:.1f} ms at the median, and {longest:.0f} ms at most.")
    if args.show:
        print("", *errors, sep="\n")


if __name__ == "__main__":
    main()
