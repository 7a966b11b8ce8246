"""Find rows that may summarise others, though they match no sum. They stay, with a caution."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal

from skillgraph.files.tables.headers import is_figure
from skillgraph.files.tables.profiles import RowProfile, digits
from skillgraph.files.tables.sheet import Row, Rows, Sheet, cell_text, is_placeholder

_CLOSING_ROWS = 3
_MAX_LEVELS = 4  # such as a country, its regions, their states and their towns


def possible_summaries(sheet: Sheet, body: Rows, data: Sequence[RowProfile]) -> set[int]:
    """`data` has the rows of `body` that are neither totals nor notes."""
    bold = {row.number for row in data if row.figures and row.number in sheet.bold}
    stand_out = bold if 2 * len(bold) < len(data) else set()
    return {*stand_out, *_closing_rows(body, data), *_whole_groups(data)}


def _closing_rows(body: Rows, data: Sequence[RowProfile]) -> Iterator[int]:
    start = max(len(data) - _CLOSING_ROWS, 2)
    opening = [body[row.number] for row in data[:start]]
    always_filled = [
        p for p, cells in enumerate(zip(*opening, strict=True)) if not any(map(_is_empty, cells))
    ]
    for place, row in enumerate(data[start:], start):
        cells = body[row.number]
        has_usual_labels = row.labels and any(row.labels == each.labels for each in data[:start])
        if row.is_dated or has_usual_labels:
            continue
        # Data that has an id or a date starts with it, and a summary has none.
        lacks_cells = not is_figure(cells[0]) and any(_is_empty(cells[p]) for p in always_filled)
        is_last, above = row is data[-1], data[:place]
        if (
            (lacks_cells and row.has_gaps and any(map(is_figure, cells)))
            or _mostly(_is_near_sum, row, above)
            or (is_last and _mostly(_is_mean, row, above))
            or (is_last and _is_count(cells, body[above[-1].number], len(above)))
        ):
            yield row.number


def _is_empty(cell: object) -> bool:
    return cell is None or is_placeholder(cell)


def _is_count(row: Row, previous: Row, rows_above: int) -> bool:
    """Its only number is that of the rows above it, and does not just continue a numbering."""

    def numbers(cells: Row) -> list[str]:
        return re.findall(r"\d+", " ".join(map(cell_text, cells)).replace(",", ""))

    return set(numbers(row)) == {str(rows_above)} and str(rows_above - 1) not in numbers(previous)


def _mostly(
    test: Callable[[Decimal, list[Decimal]], bool], row: RowProfile, above: Sequence[RowProfile]
) -> bool:
    """Whether half of the row's figures or more pass a test against the column above them."""
    passed = 0
    for column, figure in row.figures.items():
        values = [each.figures[column] for each in above if column in each.figures]
        if len(values) > 1 and figure not in values and figure != values[-1] + 1:
            passed += test(figure, values)
    return 2 * passed >= len(row.figures) > 0


def _is_near_sum(figure: Decimal, values: list[Decimal]) -> bool:
    """A total may have been rounded, or have gone out of date."""
    tolerance = abs(figure) / (10 if len(values) > 2 else 100)
    return figure > max(values) and abs(figure - sum(values)) <= tolerance


def _is_mean(figure: Decimal, values: list[Decimal]) -> bool:
    total = sum(values, Decimal())
    return len(values) > 2 and abs(figure * len(values) - total) <= abs(total) / 500


def _whole_groups(data: Sequence[RowProfile]) -> Iterator[int]:
    """The rows of a label such as "World" among countries, wherever they stand.

    They hold just half of each column's sum, or a third if there are rows for continents too.
    """
    sums: dict[int, dict[str, Decimal]] = defaultdict(lambda: defaultdict(Decimal))
    for row in data:
        for column, figure in row.figures.items():
            sums[column][row.labels[0] if row.labels else ""] += figure
    for by_label in sums.values():
        label = max(by_label, key=by_label.__getitem__)
        largest, total = by_label[label], sum(by_label.values(), Decimal())
        levels = round(total / largest) if largest > 0 else 0
        is_share = 2 <= levels <= _MAX_LEVELS and abs(total - levels * largest) <= total / 1000
        # Among few labels, or round figures, one would have such a share by chance.
        if is_share and len(by_label) >= 2 * levels and digits(largest) > 2:
            yield from (row.number for row in data if row.labels[:1] == (label,))
