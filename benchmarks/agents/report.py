"""Tables from a file of results."""

from collections.abc import Iterable, Mapping, Sequence
from math import comb
from statistics import mean, median

from live import Row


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
    seconds = [turn["seconds"] for turn in turns if "seconds" in turn]
    return {
        "Tasks passed": f"{_passed(rows)} of {len(rows)}",
        "Model calls a turn": f"{_mean(turns, 'model_calls'):.1f}",
        "Prompt tokens a turn": f"{_mean(turns, 'prompt_tokens'):,.0f}",
        "Reply tokens a turn": f"{_mean(turns, 'reply_tokens'):,.0f}",
        "Median turn": f"{median(seconds):.0f} s" if seconds else "not timed",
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
