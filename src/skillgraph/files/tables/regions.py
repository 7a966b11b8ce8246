"""Where a sheet's tables end: at an empty column, at the next table, or at their notes."""

import re

from skillgraph.files.tables.headers import ROWS_SAMPLED, figure_columns, heads, is_figure
from skillgraph.files.tables.sheet import Rows, cell_text, width

_NOTE_LINES = 30


def may_be_side_by_side(data: Rows, columns: list[int], titles: list[str]) -> bool:
    """Whether the first title comes again, or an empty column has what may be a table after it.

    An empty column may also be a spacer. Then figures follow it, down to the table's last row.
    """
    rows = list(data.values())
    figured = figure_columns(rows[:ROWS_SAMPLED])
    after_gaps = [p for p in range(1, len(columns)) if columns[p] > columns[p - 1] + 1]
    return bool(titles[0] and titles[0] in titles[2:]) or any(
        p not in figured or not (width(rows[-1][:p]) and width(rows[-1][p:]))
        for p in after_gaps
        if sum(width(row[p:]) > 1 for row in rows) > 1
    )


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
