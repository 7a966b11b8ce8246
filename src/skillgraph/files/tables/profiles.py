"""What a row has that could show it to be a total: its figures, its labels and its gaps."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from skillgraph.files.tables.dates import is_date
from skillgraph.files.tables.headers import ROWS_SAMPLED, figure_columns
from skillgraph.files.tables.numbers import decimal_mark, number
from skillgraph.files.tables.sheet import Rows, Sheet, cell_text, is_placeholder, width

_MAX_LABELS = 4


@dataclass(frozen=True, slots=True)
class RowProfile:
    number: int
    figures: dict[int, Decimal]
    """By column, without zeros."""
    labels: tuple[str, ...]
    has_gaps: bool
    """It lacks a label, a date or a number that the other rows have."""
    is_dated: bool
    is_record: bool
    """It has a date and no gaps, or more labels than a total needs."""
    is_formula: bool
    """Its formulas sum up their own columns."""


def profile_rows(sheet: Sheet, body: Rows) -> Iterator[RowProfile]:
    body = {n: [None if is_placeholder(cell) else cell for cell in row] for n, row in body.items()}
    columns = list(zip(*body.values(), strict=True))
    usual = [p for p, cells in enumerate(columns) if width(cells) * 3 > len(cells)]
    always = {p for p in usual if columns[p].count(None) <= 1 + len(body) // 10}
    figured = figure_columns(list(body.values())[:ROWS_SAMPLED])
    dated = [p for p in figured if 2 * sum(map(is_date, columns[p][:9])) > width(columns[p][:9])]
    marks = {
        p: decimal_mark(columns[p][:200], sheet.decimal_mark) for p in figured if p not in dated
    }
    formulas = Counter(row for row, _ in sheet.summing)
    for n, row in body.items():
        read = {p: found for p, mark in marks.items() if (found := number(row[p], mark))}
        days = [p for p in dated if _starts_with_date(row[p])]
        figures = {p: Decimal(repr(each.value)) for p, each in read.items() if each.value}
        lacking = (
            p for p in usual if row[p] is None or (p in figured and p not in read and p not in days)
        )
        # A remark that some rows lack stands after the figures, and is no gap.
        has_gaps = any(p in always or p < max(figures, default=0) for p in lacking)
        labels = [cell for p, cell in enumerate(row) if isinstance(cell, str) and p not in read]
        yield RowProfile(
            n,
            figures,
            tuple(labels[:2]),
            has_gaps,
            is_dated=bool(days),
            is_record=len(labels) > _MAX_LABELS or (bool(days) and not has_gaps),
            is_formula=n in formulas and not days and 2 * formulas[n] >= len(figures),
        )


def _starts_with_date(cell: object) -> bool:
    """Also true of "04/01/2026 as of 03/31/2026"."""
    return is_date(cell) or is_date(cell_text(cell).partition(" ")[0])


def digits(figure: Decimal) -> int:
    """How many are significant: 1,500 has two."""
    return len(figure.normalize().as_tuple().digits)
