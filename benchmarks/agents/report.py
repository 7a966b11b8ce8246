"""Tables and a plot from a file of results."""

from collections.abc import Iterable, Mapping, Sequence
from math import comb
from pathlib import Path
from statistics import mean

from live import Row

import skillgraph.lesson


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, cells))} |" for cells in [header, *rows]]
    lines.insert(1, "|---" * len(header) + "|")
    return "\n".join(lines) + "\n"


def _passed(rows: Sequence[Row]) -> int:
    return sum(not row["problems"] for row in rows)


def _turns(rows: Sequence[Row]) -> list[Row]:
    return [turn for row in rows for turn in row["turns"]]


def _mean(turns: Sequence[Row], field: str) -> float:
    return mean(turn[field] for turn in turns)


def _seconds(turns: Sequence[Row], cold: bool) -> str:
    chosen = [turn for turn in turns if turn["cold"] == cold]
    return f"{_mean(chosen, 'seconds'):.0f} s ({len(chosen)})" if chosen else "none"


def duel(first: Sequence[Row], other: Sequence[Row]) -> str:
    """The tasks that only one of two agents passed, and the sign test's p for that split."""
    passed = {(row["set"], row["task"]): not row["problems"] for row in first}
    others = {(row["set"], row["task"]): not row["problems"] for row in other}
    pairs = [(passed[task], others[task]) for task in passed.keys() & others.keys()]
    wins, losses = pairs.count((True, False)), pairs.count((False, True))
    tail = sum(comb(wins + losses, fewer) for fewer in range(min(wins, losses) + 1))
    return f"{wins} to {losses}, p = {min(2 * tail / 2 ** (wins + losses), 1):.2g}"


def _summary(rows: Sequence[Row]) -> dict[str, str]:
    turns = _turns(rows)
    return {
        "Tasks passed": f"{_passed(rows)} of {len(rows)}",
        "Model calls a turn": f"{_mean(turns, 'model_calls'):.1f}",
        "Turns with a call spent on choosing": (
            f"{sum(turn['model_chose'] for turn in turns)} of {len(turns)}"
        ),
        "Prompt tokens a turn": f"{_mean(turns, 'prompt_tokens'):,.0f}",
        "Of those, not cached": f"{_mean(turns, 'uncached_tokens'):,.0f}",
        "Reply tokens a turn": f"{_mean(turns, 'reply_tokens'):,.0f}",
        "Time a turn": f"{_mean(turns, 'seconds'):.0f} s",
        "Cold (turns)": _seconds(turns, cold=True),
        "Warm (turns)": _seconds(turns, cold=False),
    }


def tables(results: Mapping[str, Sequence[Row]]) -> str:
    summaries = [_summary(rows) for rows in results.values()]
    costs = [[label, *(summary[label] for summary in summaries)] for label in summaries[0]]
    (name, first), *peers = results.items()
    if peers:
        duels = (duel(first, rows) for _, rows in peers)
        costs.insert(1, [f"Passed only by {name}, to only by this one", "", *duels])
    by_kind = []
    for kind in sorted({row["kind"] for rows in results.values() for row in rows}):
        groups = [[row for row in rows if row["kind"] == kind] for rows in results.values()]
        by_kind.append([kind, *(f"{_passed(group)} of {len(group)}" for group in groups)])
    return table(["", *results], costs) + "\n" + table(["Kind of task", *results], by_kind)


def plot(results: Mapping[str, Sequence[Row]], file: Path) -> None:
    import matplotlib.pyplot as plt

    measures = {
        "Tasks passed, %": lambda rows: 100 * _passed(rows) / len(rows),
        "Prompt tokens a turn": lambda rows: _mean(_turns(rows), "prompt_tokens"),
        "Seconds a turn": lambda rows: _mean(_turns(rows), "seconds"),
    }
    plt.style.use(Path(skillgraph.lesson.__file__).with_name("course.mplstyle"))
    figure, panels = plt.subplots(1, 3, figsize=(9, 2.4), sharey=True, layout="constrained")
    colours = ["C0" if name == "skill-agent" else "0.65" for name in results]
    most = max(map(len, results.values()))
    labels = [n if len(r) == most else f"{n} ({len(r)} tasks)" for n, r in results.items()]
    for panel, (title, measure) in zip(panels, measures.items(), strict=True):
        bars = panel.barh(labels, list(map(measure, results.values())), color=colours)
        panel.bar_label(bars, fmt="{:,.0f}", padding=3)
        panel.set(title=title, xticks=[])
        panel.margins(x=0.2)
        panel.grid(False)
    panels[0].invert_yaxis()
    figure.savefig(file, dpi=120)
