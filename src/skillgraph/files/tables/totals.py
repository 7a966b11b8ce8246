"""Find the rows that sum up other rows, by their formulas and figures, in any language.

100, 200 and 300 may be three sales. So a row that equals the sum of those before it is a total
only if two signs bear that out. With one it is doubtful: it stays, and the user is told.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from skillgraph.files.tables.dates import is_date
from skillgraph.files.tables.headers import ROWS_SAMPLED, figure_columns, is_figure
from skillgraph.files.tables.numbers import decimal_mark, number
from skillgraph.files.tables.sheet import Rows, Sheet, cell_text, is_placeholder

_CLOSING_ROWS = 3
_MAX_LABELS = 4


@dataclass(frozen=True, slots=True)
class _Line:
    """A row that has figures."""

    number: int
    figures: dict[int, Decimal]
    """By column, without zeros."""
    labels: tuple[str, ...]
    filled: frozenset[int]
    """The columns where it has a value of the column's own kind, but for remarks at the end."""
    is_record: bool
    """It has a date, or more labels than a total needs."""


class _RunningSums:
    """The sums of the data so far, kept so that a row is checked without adding them again."""

    def __init__(self) -> None:
        self.lines: list[_Line] = []
        self._sums: dict[int, Decimal] = defaultdict(Decimal)
        self._by_label: dict[tuple[str, int], Decimal] = defaultdict(Decimal)
        # For a column and its sum where a section began, the number of rows up to there.
        self._sections: dict[tuple[int, Decimal], int] = {}

    def add(self, line: _Line) -> None:
        self.lines.append(line)
        for column, figure in line.figures.items():
            self._sums[column] += figure
            for label in line.labels:
                self._by_label[label, column] += figure

    def begin_section(self) -> None:
        self._sections |= dict.fromkeys(self._sums.items(), len(self.lines))

    def match(self, line: _Line) -> tuple[list[_Line], list[Decimal]]:
        """The rows since the start of a section that `line` sums up, and its figures that agree."""
        by_start: dict[int, list[Decimal]] = defaultdict(list)
        for column, figure in line.figures.items():
            rest = self._sums[column] - figure
            if (start := self._sections.get((column, rest)) if rest else 0) is not None:
                by_start[start].append(figure)
        start = max(by_start, key=lambda start: len(by_start[start]), default=len(self.lines))
        return self.lines[start:], by_start[start]

    def is_named_group(self, line: _Line) -> bool:
        """As "North total" is, with the sum of the rows labelled "North", wherever they are."""
        cuts = ((label, cut) for label in line.labels for cut in range(1, min(len(label), 40)))
        return any(
            all(self._by_label.get((name, c)) == figure for c, figure in line.figures.items())
            for label, cut in cuts
            for name in (label[:cut], label[-cut:])
        )


def find_totals(sheet: Sheet, body: Rows) -> tuple[set[int], set[int]]:
    """The numbers of the rows that are totals, and of those that may be."""
    if not (lines := list(_lines(sheet, body))):  # A list of names may close with their count.
        figured = [n for n, row in body.items() if any(map(is_figure, row))]
        return set(), set(figured if len(body) > 2 and figured == [max(body)] else ())
    formulas = Counter(row for row, _ in sheet.summing)
    by_formula = {
        line.number
        for line in lines
        if not line.is_record and 2 * formulas[line.number] >= max(len(line.figures), 1)
    }
    totals, doubtful = _search(lines, by_formula)
    if not totals:  # They may stand above their rows.
        totals, others = _search(lines[::-1], by_formula)
        doubtful |= others
    data = [line for line in lines if line.number not in totals]
    bold = sheet.bold & {line.number for line in data}
    doubtful |= bold if 2 * len(bold) < len(data) else set()
    return totals, doubtful.union(_closing_rows(data), _whole_groups(data))


def _lines(sheet: Sheet, body: Rows) -> Iterator[_Line]:
    sample = list(body.values())[:ROWS_SAMPLED]
    marks = {
        place: decimal_mark([row[place] for row in sample], sheet.decimal_mark)
        for place in figure_columns([[None if is_placeholder(c) else c for c in r] for r in sample])
    }
    for n, row in body.items():
        # The first word is enough for "04/01/2026 as of 03/31/2026".
        dates = {p for p in marks if is_date(row[p]) or is_date(cell_text(row[p]).split(" ")[0])}
        read = {p: found for p in marks.keys() - dates if (found := number(row[p], marks[p]))}
        texts = {p for p, cell in enumerate(row) if cell is not None and not is_placeholder(cell)}
        labels = tuple(cell_text(row[p]) for p in sorted(texts - read.keys()))
        if read:
            figures = {p: Decimal(repr(each.value)) for p, each in read.items() if each.value}
            filled = frozenset({*dates, *read, *(p for p in texts - set(marks) if p < max(marks))})
            yield _Line(n, figures, labels, filled, bool(dates) or len(labels) > _MAX_LABELS)


def _search(lines: Sequence[_Line], by_formula: set[int]) -> tuple[set[int], set[int]]:
    # Subtotals that account for the table down to its last row bear each other out.
    totals, _ = _matches(lines, by_formula, is_strict=False)
    pairs = zip(lines[::2], lines[1::2], strict=False)  # 5, 5, 7, 7 need not be subtotals
    are_pairs = all((a.figures, a.filled) == (b.figures, b.filled) for a, b in pairs)
    if len(totals) > 1 and lines[-1].number in totals and not are_pairs:
        return totals, set()
    return _matches(lines, by_formula, is_strict=True)


def _matches(
    lines: Sequence[_Line], by_formula: set[int], is_strict: bool
) -> tuple[set[int], set[int]]:
    """The rows that equal a sum: those taken for totals, and those that go on to count as data."""
    totals, doubtful, sums = set(by_formula), set[int](), _RunningSums()
    counts = Counter(figure for line in lines for figure in line.figures.items())
    numbers = {line.number for line in lines}
    step = -1 if lines and lines[0].number > lines[-1].number else 1
    total_words: set[str] = set()  # what this file calls its totals
    for line in lines:
        if line.number - step in totals or line.number - step not in numbers:
            sums.begin_section()
        is_common = all(counts[figure] > 3 for figure in line.figures.items())
        if not (line.is_record or is_common) and (signs := _signs(line, sums)) is not None:
            signs += line.number + step not in numbers  # It ends its section.
            signs += 2 * bool(total_words & _words(line))
            if signs > 1 or not is_strict:
                totals.add(line.number)
            elif signs or totals:
                doubtful.add(line.number)
        if line.number in totals:
            total_words |= _words(line).difference(*map(_words, sums.lines[-50:]))
        else:
            sums.add(line)
    return totals, doubtful


def _signs(line: _Line, sums: _RunningSums) -> int | None:
    """How many signs of a total a row has, or None if it matches no sum.

    One is that it lacks a cell that its rows have. Another is that chance hardly explains the
    match, which counts twice if chance cannot.
    """
    if sums.lines and sums.lines[-1].filled - line.filled and sums.is_named_group(line):
        return 2
    summed, agreeing = sums.match(line)
    if not agreeing or 4 * len(agreeing) < len(line.figures):  # The others may be rates.
        return None
    has_gap = bool(frozenset.intersection(*(each.filled for each in summed[-20:])) - line.filled)
    if len(summed) == 1:  # the same figures again, which ordinary data has too
        return int(has_gap) if len(agreeing) == len(line.figures) else None
    # A match is rarer the more digits it has, and the more rows it adds up.
    rarity = sum(map(_digits, agreeing)) + min(len(summed) - 2, 2)
    is_series = all(figure / 3 in summed[-2].figures.values() for figure in agreeing)  # 1, 2, 3
    is_row_number = is_series and line.figures.get(0) == 3
    if is_row_number or (len(agreeing) < len(line.figures) and (is_series or rarity < 3)):
        return None
    return has_gap + (0 if is_series else (rarity > 1) + (rarity > 5))


def _closing_rows(data: Sequence[_Line]) -> Iterator[int]:
    """The last rows, if they lack a cell that the others have, or are near a statistic of them."""
    start = max(len(data) - _CLOSING_ROWS, min(len(data) - 1, 2), 1)
    usual_labels = {line.labels for line in data[:start] if line.labels}
    for place, line in enumerate(data[start:], start):
        if line.is_record or line.labels in usual_labels:
            continue
        always_filled = frozenset.intersection(*(each.filled for each in data[:start]))
        has_gap = always_filled - line.filled and 0 not in line.figures  # A summary has no id.
        near = 0
        for column, figure in line.figures.items():
            above = [each.figures[column] for each in data[:place] if column in each.figures]
            near += _is_statistic(figure, above, is_last=line is data[-1])
        if has_gap or 2 * near >= max(len(line.figures), 1):
            yield line.number


def _is_statistic(figure: Decimal, values: list[Decimal], is_last: bool) -> bool:
    """Their sum, which may be rounded or out of date, or in the last row their mean or count."""
    if len(values) < 2 or figure in values or figure == values[-1] + 1:
        return values == [figure]
    total, is_long = sum(values, Decimal()), len(values) > 2
    if figure > max(values) and abs(figure - total) <= abs(figure) / (10 if is_long else 100):
        return True
    is_mean = abs(figure * len(values) - total) <= abs(total) / 500
    return is_last and is_long and (is_mean or figure == len(values))


def _whole_groups(data: Sequence[_Line]) -> Iterator[int]:
    """The rows of a label such as "World" among countries, wherever they stand.

    They hold just half of a column's sum, or a third or quarter if there are rows for regions too.
    """
    sums: dict[int, dict[tuple[str, ...], Decimal]] = defaultdict(lambda: defaultdict(Decimal))
    for line in data:
        for column, figure in line.figures.items():
            sums[column][line.labels[:1]] += figure
    for by_label in sums.values():
        label = max(by_label, key=by_label.__getitem__)
        largest, total = by_label[label], sum(by_label.values(), Decimal())
        # Among few labels, or small figures, one would have such a share by chance.
        levels = range(2, min(len(by_label) // 2, 4 if _digits(largest) > 2 else 2) + 1)
        if any(abs(total - level * largest) <= total / 1000 for level in levels):
            yield from (line.number for line in data if line.labels[:1] == label)


def _words(line: _Line) -> set[str]:
    return set(" ".join(line.labels).lower().split())


def _digits(figure: Decimal) -> int:
    """How many are significant: 1,500 has two. A small whole number is common, and has one less."""
    return len(figure.normalize().as_tuple().digits) - (abs(figure) < 100 and figure % 1 == 0)
