"""Tables that put several agents' runs side by side."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import mean, median

from skillgraph.evaluation import Attempt, compare


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, cells))} |" for cells in [header, *rows]]
    lines.insert(1, "|---" * len(header) + "|")
    return "\n".join(lines) + "\n"


def _passed(attempts: Sequence[Attempt]) -> str:
    return f"{sum(attempt.passed for attempt in attempts)} of {len(attempts)}"


def _row(attempts: Sequence[Attempt], first: Sequence[Attempt]) -> dict[str, str]:
    turns = [turn for attempt in attempts for turn in attempt.turns]
    seconds = [turn.seconds for turn in turns if turn.seconds is not None]
    against = compare(first, attempts)
    gap = f"+{len(against.better)} -{len(against.worse)}, p = {against.p:.2g}"
    return {
        "Passed": _passed(attempts),
        "Against the first": "" if attempts is first else gap,
        "Model calls a turn": f"{mean(turn.model_calls for turn in turns):.1f}",
        "Prompt tokens": f"{mean(turn.prompt_tokens for turn in turns):,.0f}",
        "Reply tokens": f"{mean(turn.reply_tokens for turn in turns):,.0f}",
        "Median turn": f"{median(seconds):.0f} s" if seconds else "not timed",
    }


def tables(runs: Mapping[str, Sequence[Attempt]]) -> str:
    first = next(iter(runs.values()))
    rows = [[name, *_row(attempts, first).values()] for name, attempts in runs.items()]
    by_kind = [
        [kind, *(_passed([a for a in attempts if a.kind == kind]) for attempts in runs.values())]
        for kind in sorted({attempt.kind for attempt in first})
    ]
    return f"{table(['', *_row(first, first)], rows)}\n{table(['Kind of task', *runs], by_kind)}"
