"""Find the rows that sum up other rows, by their formulas and figures, in any language.

100, 200 and 300 may be three sales. So a row is taken for a total only where chance is a poor
explanation, and is otherwise kept, and reported as doubtful.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from skillgraph.files.tables.dates import is_date
from skillgraph.files.tables.headers import ROWS_SAMPLED, figure_columns, width
from skillgraph.files.tables.numbers import decimal_mark, number
from skillgraph.files.tables.sheet import Rows, Sheet

_CONVINCING = 3
_CLOSING_ROWS = 3
_MAX_LABELS = 4


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    figures: dict[int, Decimal]
    """By column, without zeros."""
    labels: tuple[str, ...]
    has_gaps: bool
    """It lacks a label, a date or a number that the other rows have."""
    is_dated: bool
    is_record: bool
    """It has a date and all else, or more words than a total needs."""
    is_formula: bool


def find_totals(sheet: Sheet, body: Rows) -> tuple[set[int], set[int]]:
    """The numbers of the rows that are totals, and of the others that may be."""
    lines = list(_lines(sheet, body))
    totals, doubtful = _search(lines, below=True)
    if not totals:
        totals, others = _search(lines[::-1], below=False)
        doubtful |= others
    return totals, (doubtful | set(_near_misses(lines, totals))) - totals


def _lines(sheet: Sheet, body: Rows) -> Iterator[Line]:
    columns = list(zip(*body.values(), strict=True))
    usual = [p for p, cells in enumerate(columns) if width(cells) * 3 > len(cells)]
    always = {p for p in usual if columns[p].count(None) <= 1 + len(body) // 10}
    figured = figure_columns(list(body.values())[:ROWS_SAMPLED])
    dated = [p for p in figured if 2 * sum(map(is_date, columns[p][:9])) > width(columns[p][:9])]
    marks = {
        p: decimal_mark(cells[:200], sheet.decimal_mark)
        for p, cells in enumerate(columns)
        if p in figured and p not in dated
    }
    summing = Counter(row for row, _ in sheet.summing)
    for n, row in body.items():
        read = {p: found for p, mark in marks.items() if (found := number(row[p], mark))}
        days = [p for p in dated if is_date(row[p])]
        figures = {p: Decimal(repr(each.value)) for p, each in read.items() if each.value}
        lacking = (
            p for p in usual if row[p] is None or (p in figured and p not in read and p not in days)
        )
        # A remark that some rows lack stands after the figures, and is no gap.
        has_gaps = any(p in always or p < max(figures, default=0) for p in lacking)
        labels = [c for p, c in enumerate(row) if isinstance(c, str) and p not in read]
        is_formula = n in summing and not days and 2 * summing[n] >= len(figures)
        is_record = len(labels) > _MAX_LABELS or (bool(days) and not has_gaps)
        yield Line(n, figures, tuple(labels[:2]), has_gaps, bool(days), is_record, is_formula)


def _search(lines: Sequence[Line], below: bool) -> tuple[set[int], set[int]]:
    """`below` says whether totals are looked for below their rows, where they are more usual."""
    last = next((line.number for line in reversed(lines) if line.figures), None)
    every = _scan(lines, below, needed=-100)
    # Subtotals that account for the table down to its last row bear each other out.
    if last in every and len(every) > 1 and sum(every.values()) > (len(every) == 2):
        return set(every), set()
    scores = _scan(lines, below, needed=_CONVINCING) if every else {}
    sure = {n for n, score in scores.items() if score >= _CONVINCING}
    # Beside a sure total, even a weak match is worth a word.
    return sure, {n for n, score in (scores if sure else every).items() if score > -3 * bool(sure)}


def _scan(lines: Sequence[Line], below: bool, needed: int) -> dict[int, int]:
    """A score for each row that matches a sum. One below `needed` goes on to count as data."""
    scores: dict[int, int] = {}
    totals: set[int] = set()
    own_words: set[str] = set()  # what this file calls its totals
    data: list[Line] = []
    sums: dict[int, Decimal] = defaultdict(Decimal)
    # For a column and its running sum, how many rows there were where a group could begin.
    starts: dict[tuple[int, Decimal], int] = {}
    groups: dict[tuple[str, int], Decimal] = defaultdict(Decimal)
    counts = Counter(figure for line in lines for figure in line.figures.items())
    previous = 0
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if abs(line.number - previous) > 1 or previous in totals or not line.figures:
            starts |= {(column, total): len(data) for column, total in sums.items()}
        previous = line.number
        if not line.figures and not line.is_formula:
            continue
        score = None
        if line.is_formula or (line.has_gaps and not line.is_record and _names_group(line, groups)):
            score = _CONVINCING
        elif data and not line.is_record:
            before = {c: sums[c] - figure for c, figure in line.figures.items() if c in sums}
            begins = {c: starts.get((c, rest)) if rest else 0 for c, rest in before.items()}
            is_last = not (following and following.figures and abs(following.number - previous) < 2)
            score = _score(line, begins, data, is_last, below)
        if score is not None:
            if not line.is_formula:  # a common figure turns up by chance
                score -= 3 * all(counts[figure] > 3 for figure in line.figures.items())
            scores[line.number] = score
            if score >= needed or own_words & set(_words(line)):
                scores[line.number] = max(score, needed)
                totals.add(line.number)
                own_words |= set(_words(line)) - {w for each in data[-50:] for w in _words(each)}
                continue
        data.append(line)
        for column, figure in line.figures.items():
            sums[column] += figure
            for label in line.labels:
                groups[label, column] += figure
    return scores


def _score(
    line: Line, begins: dict[int, int | None], data: list[Line], is_last: bool, below: bool
) -> int | None:
    """How unlikely it is by chance that the line's figures are the sums from `begins` on.

    `is_last` says that the table, or a section of it, ends with the line.
    """
    agreed = Counter(start for start in begins.values() if start is not None)
    if not agreed:
        return None
    [(start, columns)] = agreed.most_common(1)
    figures = {column: line.figures[column] for column in begins if begins[column] == start}
    rows, others = len(data) - start, len(line.figures) - columns
    if rows == 1:  # the same figures again
        is_named = any(old in new != old for old in data[-1].labels for new in line.labels)
        if others or line.is_dated:
            return None
        return (
            1 if is_last and below and len(data) == 1 else 0 if line.has_gaps or is_named else None
        )
    digits = max(len(figure.normalize().as_tuple().digits) for figure in figures.values())
    is_small = all(abs(figure) < 100 and figure % 1 == 0 for figure in figures.values())
    is_series = all(figure == 3 * data[-2].figures.get(c, 0) for c, figure in figures.items())
    is_numbered = figures == {0: 3} and len(data) == 2
    if is_numbered or others > 3 * columns or (others and digits + min(rows - 2, 2) < 3):
        return None
    is_wordier = all(len(_words(line)) > len(_words(each)) for each in data[start:][-20:])
    signs = [
        digits + min(rows - 2, 2),
        columns > 1 and not is_series,
        2 if line.has_gaps else 0 if is_last else -2,
        is_last if below else -1,
        2 * (is_wordier and below and is_last),
    ]
    return sum(signs) - (is_small or is_series) - (others > columns) - 2 * line.is_dated


def _words(line: Line) -> list[str]:
    return " ".join(line.labels).lower().split()


def _names_group(line: Line, groups: dict[tuple[str, int], Decimal]) -> bool:
    """As "North total" does, with the sum of the rows labelled "North"."""
    cuts = ((label, cut) for label in line.labels for cut in range(1, min(len(label), 40)))
    return any(
        all(groups.get((name, column)) == figure for column, figure in line.figures.items())
        for label, cut in cuts
        for name in (label[:cut], label[-cut:])
    )


def _near_misses(lines: Sequence[Line], totals: set[int]) -> Iterator[int]:
    """Closing rows such as an average, or a total that was rounded or has gone out of date."""
    figured = [line for line in lines if line.figures]
    closing = [line.number for line in figured[-_CLOSING_ROWS - 1 :]]
    for place in range(max(len(figured) - _CLOSING_ROWS, 2), len(figured)):
        line = figured[place]
        if line.is_dated or line.is_record or line.number in totals:
            continue
        if max(totals, default=0) in closing and line.number > max(totals):
            yield line.number
        data = [each.figures for each in figured[:place] if each.number not in totals]
        resembling = sum(
            _resembles(figure, [each[column] for each in data if column in each], line.has_gaps)
            for column, figure in line.figures.items()
        )
        if 2 * resembling >= len(line.figures):
            yield line.number


def _resembles(figure: Decimal, above: list[Decimal], has_gaps: bool) -> bool:
    if len(above) < 2 or (len(above) == 2 and figure == above[-1] + 1):
        return False
    total, is_largest = sum(above, Decimal()), figure > max(above)
    is_near = abs(figure - total) <= abs(figure) / (10 if len(above) > 2 else 100)
    if not has_gaps:
        return is_near and is_largest
    is_mean = figure not in above and abs(figure * len(above) - total) <= abs(total) / 500
    return is_near or is_mean or (is_largest and figure * 2 > total)
