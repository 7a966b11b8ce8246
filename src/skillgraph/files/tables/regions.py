"""Where a sheet's tables lie: beside each other, below each other, and above their notes."""

import re
from collections.abc import Sequence
from itertools import groupby

from skillgraph.files.tables.headers import ROWS_SAMPLED, heads, is_figure
from skillgraph.files.tables.numbers import number
from skillgraph.files.tables.sheet import Rows, Sheet, cell_text, width

_NOTE_LINES = 30


def side_by_side(sheet: Sheet) -> tuple[list[list[int]], bool]:
    """The columns of each table, and whether any of them may still be two tables.

    An empty column may also be a spacer inside one table. What follows it is a table of its own
    if it starts with its own labels, and has other rows or the same header again.
    """
    filled = sorted({column for cells in sheet.rows.values() for column in cells})
    runs = groupby(enumerate(filled), key=lambda pair: pair[1] - pair[0])
    first, *others = ([column for _, column in run] for _, run in runs)
    tables, is_doubtful = [first], False
    for columns in others:
        right = _rows_in(sheet, columns)
        if len(right) > 1 and len(left := _rows_in(sheet, tables[-1])) > 1:
            labels = [row[0] for row in right.values() if row[0] is not None]
            has_labels = 2 * sum(bool(number(cell, ".")) for cell in labels) < len(labels)
            ends_elsewhere = max(left) != max(right)
            repeats_header = left[min(left)] == right[min(right)]
            # Remarks beside some of a table's rows are scattered, and have no figures.
            is_solid = all(n in right for n in left if min(right) < n < max(right))
            has_figures = any(map(is_figure, right[max(right)]))
            if has_labels and (repeats_header or (ends_elsewhere and is_solid and has_figures)):
                tables.append(columns)
                continue
            is_doubtful |= has_labels or ends_elsewhere
        tables[-1] += columns
    return tables, is_doubtful


def _rows_in(sheet: Sheet, columns: Sequence[int]) -> Rows:
    """Without titles and notes, which have one cell."""
    return {n: row for n, row in sheet.within(columns).items() if width(row) > 1}


def next_table(rows: Rows, body: list[int]) -> int | None:
    """The row where another table begins: after an empty row, with a header or a title."""
    for place in range(1, len(body) - 1):
        if body[place] - body[place - 1] == 1 or any(map(is_figure, rows[body[place]][1:])):
            continue
        block = [rows[n] for n in body[place : place + 8] if n - body[place] < 8]
        head, *below = block[1:] if width(block[0]) == 1 and block[1:] else block
        is_double_spaced = sum(body[n + 1] - body[n] > 1 for n in range(place - 1)[-3:]) > 1
        needed_width = 2 if len(below) > 1 else 3
        if not is_double_spaced and width(head) >= needed_width and heads(head, below[:3]):
            return body[place]
    return None


def notes_below(body: Rows, totals: set[int], header: Rows) -> set[int]:
    """The closing lines that are short, and stand apart or read like a sentence."""
    numbers, notes = list(body)[-_NOTE_LINES:], set[int]()
    widest = max(map(width, list((header or body).values())[:ROWS_SAMPLED]), default=0)
    for place in range(len(numbers) - 1, 0, -1):
        row, before = body[numbers[place]], numbers[place - 1]
        text = " ".join(filter(None, map(cell_text, row)))
        is_keyed = re.search(r"^\*|[^\W\d][:：]( |$)|[^\W\d]：", text)  # "* Estimate", "Source: x"
        is_short = width(row) == 1 or (
            width(row) == 2 and (is_keyed or not any(map(is_figure, row)))
        )
        if not is_short or width(row) >= widest + bool(is_keyed) or numbers[place] in totals:
            break
        is_apart = numbers[place] - before > 1 or before in totals
        is_prose = widest > 2 and width(row) == 1 and (is_keyed or len(text.split()) > 3)
        if is_apart or is_prose:
            notes.update(numbers[place:])
    return notes
