"""Find the rows that sum up other rows, by their formulas and figures, in any language.

100, 200 and 300 may be three sales. So each row that matches a sum gets a score, which is higher
the less chance explains the match. Only a convincing one is a total, and the others are doubtful.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from math import inf

from skillgraph.files.tables.profiles import RowProfile, digits

_CONVINCING = 3
_CHANCE = -3  # a score so low that the row needs no caution


def find_totals(rows: Sequence[RowProfile]) -> tuple[set[int], set[int]]:
    """The numbers of the rows that are totals, and of the others that match a sum."""
    totals, doubtful = _search(rows, are_below=True)
    if not totals:
        totals, others = _search(rows[::-1], are_below=False)
        doubtful |= others
    return totals, doubtful - totals


def _search(rows: Sequence[RowProfile], are_below: bool) -> tuple[set[int], set[int]]:
    """`are_below` says whether totals are looked for below their rows, as is more usual."""
    matches = _scores(rows, are_below, threshold=-inf)
    last = next((row.number for row in reversed(rows) if row.figures), None)
    # Subtotals that account for the table down to its last row bear each other out.
    if last in matches and len(matches) > 1 and sum(matches.values()) > 1:
        return set(matches), set()
    scores = _scores(rows, are_below, _CONVINCING) if matches else {}
    if totals := {n for n, score in scores.items() if score >= _CONVINCING}:
        return totals, {n for n, score in scores.items() if score > _CHANCE}
    return set(), {n for n, score in matches.items() if score > 0}


class _RunningSums:
    """The sums of the data so far, kept so that each row is checked in constant time."""

    def __init__(self) -> None:
        self.rows: list[RowProfile] = []
        self._by_column: dict[int, Decimal] = defaultdict(Decimal)
        self._by_label: dict[tuple[str, int], Decimal] = defaultdict(Decimal)
        # For a column and its sum where a section began, the number of rows up to there.
        self._sections: dict[tuple[int, Decimal], int] = {}

    def add(self, row: RowProfile) -> None:
        self.rows.append(row)
        for column, figure in row.figures.items():
            self._by_column[column] += figure
            for label in row.labels:
                self._by_label[label, column] += figure

    def begin_section(self) -> None:
        self._sections |= dict.fromkeys(self._by_column.items(), len(self.rows))

    def match(self, row: RowProfile) -> tuple[list[RowProfile], dict[int, Decimal]]:
        """The rows since the start of a section that `row` sums up, and its figures that agree."""
        by_start: dict[int, dict[int, Decimal]] = defaultdict(dict)
        for column, figure in row.figures.items():
            if column in self._by_column:
                rest = self._by_column[column] - figure
                if (start := self._sections.get((column, rest)) if rest else 0) is not None:
                    by_start[start][column] = figure
        if not by_start:
            return [], {}
        start = max(by_start, key=lambda start: len(by_start[start]))
        return self.rows[start:], by_start[start]

    def is_named_group(self, row: RowProfile) -> bool:
        """As "North total" is, with the sum of the rows labelled "North", wherever they are."""
        cuts = ((label, cut) for label in row.labels for cut in range(1, min(len(label), 40)))
        return any(
            all(self._by_label.get((name, c)) == figure for c, figure in row.figures.items())
            for label, cut in cuts
            for name in (label[:cut], label[-cut:])
        )


def _scores(rows: Sequence[RowProfile], are_below: bool, threshold: float) -> dict[int, int]:
    """A score for each row that matches a sum. One under `threshold` goes on to count as data."""
    scores: dict[int, int] = {}
    total_words: set[str] = set()  # what this file calls its totals
    sums, previous, follows_total = _RunningSums(), 0, False
    counts = Counter(figure for row in rows for figure in row.figures.items())
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        if abs(row.number - previous) > 1 or follows_total or not row.figures:
            sums.begin_section()
        previous = row.number
        goes_on = following and following.figures and abs(following.number - row.number) == 1
        if row.is_formula:
            scores[row.number] = _CONVINCING
        elif (score := _score(row, sums, not goes_on, are_below)) is not None:
            is_common = all(counts[figure] > 3 for figure in row.figures.items())
            scores[row.number] = score + _CHANCE * is_common
            if total_words & set(_words(row)):
                scores[row.number] = max(scores[row.number], _CONVINCING)
        follows_total = row.number in scores and scores[row.number] >= threshold
        if scores.get(row.number, 0) >= _CONVINCING:
            total_words |= set(_words(row)).difference(*map(_words, sums.rows[-50:]))
        if row.figures and not follows_total:
            sums.add(row)
    return scores


def _score(row: RowProfile, sums: _RunningSums, ends_section: bool, is_below: bool) -> int | None:
    if row.is_record or not row.figures:
        return None
    if row.has_gaps and sums.is_named_group(row):
        return _CONVINCING
    summed, agreeing = sums.match(row)
    if not summed:
        return None
    differing = len(row.figures) - len(agreeing)  # such as a rate beside the sums
    if len(summed) == 1:  # the same figures again, which ordinary data has too
        if differing or row.is_dated:
            return None
        if ends_section and is_below and len(sums.rows) == 1:
            return 1
        repeats_label = any(old in new != old for old in summed[0].labels for new in row.labels)
        return 0 if row.has_gaps or repeats_label else None
    # A match is rarer the more digits it has, and the more rows it adds up.
    rarity = max(map(digits, agreeing.values())) + min(len(summed) - 2, 2)
    is_row_number = agreeing == {0: 3} and len(sums.rows) == 2
    if is_row_number or differing > 3 * len(agreeing) or (differing and rarity < _CONVINCING):
        return None
    is_small = all(abs(figure) < 100 and figure % 1 == 0 for figure in agreeing.values())
    is_series = all(figure == 3 * summed[-2].figures.get(c, 0) for c, figure in agreeing.items())
    has_longest_label = all(len(_words(row)) > len(_words(each)) for each in summed[-20:])
    evidence = [
        (len(agreeing) > 1 and not is_series, 1),
        (row.has_gaps, 2),
        (is_below and ends_section, 1),
        (is_below and ends_section and has_longest_label, 2),
        (not is_below, -1),
        (not row.has_gaps and not ends_section, -2),
        (is_small or is_series, -1),  # 10, 20 and 30
        (differing > len(agreeing), -1),
        (row.is_dated, -2),
    ]
    return rarity + sum(points for holds, points in evidence if holds)


def _words(row: RowProfile) -> list[str]:
    return " ".join(row.labels).lower().split()
