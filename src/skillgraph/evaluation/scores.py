"""How well a run did, and whether two runs differ by more than chance."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import comb, sqrt
from statistics import mean

from skillgraph.evaluation.runs import Attempt
from skillgraph.evaluation.tasks import TaskError

SIGNIFICANCE = 0.05
_Z = 1.96  # 95% of a normal distribution lies within this many standard deviations


@dataclass(frozen=True)
class Score:
    """`rate` is the share of attempts that passed, with each task counting equally."""

    tasks: int
    rate: float
    interval: tuple[float, float]
    always: float
    """The share of tasks that passed every time, which is also called pass^k."""

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"Pass rate: {self.rate:.0%} on {self.tasks} tasks (95% interval {low:.0%} to "
            f"{high:.0%}). Passed every time: {self.always:.0%}."
        )


@dataclass(frozen=True)
class Comparison:
    """Two runs, on the tasks that they share. `p` is the chance of such a gap from luck alone."""

    before: Score
    after: Score
    better: list[str]
    worse: list[str]
    p: float

    @property
    def is_significant(self) -> bool:
        return self.p < SIGNIFICANCE

    @property
    def is_regression(self) -> bool:
        return self.is_significant and self.after.rate < self.before.rate

    def __str__(self) -> str:
        change = "a regression" if self.is_regression else "an improvement"
        verdict = f"{change}, beyond noise" if self.is_significant else "within noise"
        return (
            f"On the tasks of both runs ({self.after.tasks}), the pass rate went from "
            f"{self.before.rate:.0%} to {self.after.rate:.0%}. "
            f"That is {verdict} (p = {self.p:.2g}).\n"
            f"Better: {', '.join(self.better) or 'none'}\nWorse: {', '.join(self.worse) or 'none'}"
        )


def score(attempts: Iterable[Attempt]) -> Score:
    rates = [mean(passes) for passes in _by_task(attempts).values()]
    if not rates:
        raise TaskError("The run has no attempts. Run the tasks again.")
    # Repeats of a task are alike, so only more tasks narrow the interval.
    interval = wilson_interval(mean(rates), len(rates))
    return Score(len(rates), mean(rates), interval, mean(rate == 1 for rate in rates))


def wilson_interval(rate: float, count: int) -> tuple[float, float]:
    pull = _Z**2 / count
    middle = (rate + pull / 2) / (1 + pull)
    margin = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return max(middle - margin, 0), min(middle + margin, 1)


def compare(before: Iterable[Attempt], after: Iterable[Attempt]) -> Comparison:
    """A task that was edited between the runs is left out."""
    before, after = list(before), list(after)
    old, new = _by_task(before), _by_task(after)
    if not (shared := [digest for digest in new if digest in old]):
        raise TaskError("The two runs have no task in common. Save a baseline on these tasks.")
    names = {attempt.digest: attempt.task for attempt in after}
    return Comparison(
        score(attempt for attempt in before if attempt.digest in new),
        score(attempt for attempt in after if attempt.digest in old),
        better=[names[task] for task in shared if mean(new[task]) > mean(old[task])],
        worse=[names[task] for task in shared if mean(new[task]) < mean(old[task])],
        p=_permutation_test([(old[task], new[task]) for task in shared]),
    )


def _permutation_test(tasks: list[tuple[list[bool], list[bool]]]) -> float:
    """If the agents are alike, each task's passes could have fallen to either run.

    This is the exact two-sided test of that. With one attempt a task, it is the sign test.
    """
    chances = {0: 1.0}  # of each total of passes in the second run
    for old, new in tasks:
        attempts, passes = len(old) + len(new), sum(old) + sum(new)
        grown = defaultdict[int, float](float)
        for share in range(min(passes, len(new)) + 1):
            ways = comb(passes, share) * comb(attempts - passes, len(new) - share)
            for total, chance in chances.items():
                grown[total + share] += chance * ways / comb(attempts, len(new))
        chances = grown
    seen = sum(sum(new) for _, new in tasks)
    as_low = sum(chance for total, chance in chances.items() if total <= seen)
    as_high = sum(chance for total, chance in chances.items() if total >= seen)
    return min(2 * as_low, 2 * as_high, 1.0)


def _by_task(attempts: Iterable[Attempt]) -> dict[str, list[bool]]:
    passes: dict[str, list[bool]] = {}
    for attempt in attempts:
        passes.setdefault(attempt.digest, []).append(attempt.passed)
    return passes
