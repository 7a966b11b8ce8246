"""Find a table's header, by how its rows differ from the figures below them."""

import re
from collections.abc import Sequence
from statistics import median_low

from skillgraph.files.tables.dates import is_date
from skillgraph.files.tables.numbers import number
from skillgraph.files.tables.sheet import Row, cell_text, width

ROWS_SAMPLED = 50


def is_figure(cell: object) -> bool:
    """A number or a date."""
    if isinstance(cell, str) and not re.search(r"\d", cell):
        return False
    read = number(cell, ".") or number(cell, ",")
    if read and isinstance(cell, str) and read.unit.isalpha() and not read.unit.isupper():
        return False  # "2024 sales" is a title
    return bool(read or is_date(cell))


def figure_columns(rows: Sequence[Row]) -> list[int]:
    filled = ([c for c in cells if c is not None] for cells in zip(*rows, strict=True))
    return [p for p, cells in enumerate(filled) if 2 * sum(map(is_figure, cells)) > len(cells)]


def heads(row: Row, below: Sequence[Row]) -> bool:
    """It has words, or years, where the rows below have other figures."""
    columns = [place for place in figure_columns(below) if row[place] is not None]
    return bool(columns) and all(
        not all(is_year(each[place]) for each in below)
        if is_year(row[place])
        else not is_figure(row[place]) and bool(str(row[place]).strip("-–—?"))
        for place in columns
    )


def find_header(rows: Sequence[Row], numbers: Sequence[int]) -> range:
    """The header's places among `rows`. It is empty if the table starts with its data."""
    widths = [width(row) for row in rows]
    # Titles fill half of the columns at most.
    start = next(place for place, each in enumerate(widths) if each * 2 > max(widths))
    if start + 1 == len(rows) or (max(widths) == 2 and rows[0][0] is None):
        start = 0
    for place in range(start + 1, min(len(rows) - 1, 30)):
        if _is_titles(rows[place]) and widths[place] >= median_low(widths[place + 1 :]):
            is_apart = numbers[place] - numbers[place - 1] > 1
            if _are_details(rows[start:place], rows[place], rows[place + 1 :], is_apart):
                start = place
                break
    if not _is_titles(rows[start]) and not _is_periods(rows[start], rows[start + 1 :]):
        return range(start, start)
    end = start + 1
    while start and numbers[start] - numbers[start - 1] == 1:
        if not _groups(rows[start - 1], rows[start]):
            break
        start -= 1
    while end + 1 < len(rows) and _continues(rows[end - 1], rows[end], rows[end + 1 :]):
        end += 1
    return range(start, end)


def titles(header: Sequence[Row], reach_on: bool) -> list[str]:
    """With `reach_on`, an upper title also covers the empty cells to its right."""
    found, covering = [], [""] * len(header)
    for cells in zip(*header, strict=True):
        if not reach_on or not width(cells):
            covering = [""] * len(header)
        for level, cell in enumerate(cells):
            if cell is not None:
                covering[level:] = [cell_text(cell), *[""] * (len(header) - level - 1)]
        found.append(" ".join(dict.fromkeys(filter(None, covering))))
    return found


def _are_details(above: Sequence[Row], row: Row, below: Sequence[Row], is_apart: bool) -> bool:
    """Whether the lines above `row` are keys and values, such as an account's number and owner."""
    if all(width(line) == 1 or cell_text(line[0]).endswith((":", "：")) for line in above):
        # In a plain list, each line has one cell too.
        return width(row) > 1 or (len(above) == 1 and (is_apart or heads(row, below)))
    widest = max(map(width, above))
    are_pairs, is_narrower = widest <= 2, widest < width(row)
    if not heads(row, below):
        return are_pairs and is_narrower and not figure_columns(below)
    if not _is_titles(above[0]):
        return are_pairs or (is_narrower and is_apart)
    is_table = row == above[0] or (len(above) > 3 and heads(above[0], above[1:]))
    return not is_table and are_pairs + is_narrower + is_apart > 1


def is_year(cell: object) -> bool:
    return bool(re.fullmatch(r"(19|20)\d\d ?[^\W\d]*", cell_text(cell)))


def _is_titles(row: Row) -> bool:
    """A header may hold years, or a run of weeks' numbers, but no other figure."""
    figures = [cell_text(cell) for cell in row if is_figure(cell) and not is_year(cell)]
    weeks = [int(text) for text in figures if text.isdecimal()]
    return not figures or (
        len(figures) == len(weeks) > 1 and weeks == list(range(weeks[0], weeks[0] + len(weeks)))
    )


def _is_periods(row: Row, below: Sequence[Row]) -> bool:
    """Its figures are dates above other figures, or it has a word above a column of figures."""
    for place in figure_columns(below):
        if not is_figure(row[place]) and cell_text(row[place])[:1].isalnum():
            return True
    dated = [place for place, cell in enumerate(row) if below and is_date(cell)]
    return len(dated) > 1 and not any(is_date(each[place]) for each in below for place in dated)


def _spans(top: Row, row: Row) -> bool:
    """A title of `top` covers several of `row`."""
    first = next(place for place, cell in enumerate(top) if cell is not None)
    return any(
        row[place] is not None
        and row[place - 1] is not None
        and top[place] in (None, top[place - 1])
        for place in range(first + 1, len(top))
    )


def _groups(top: Row, row: Row) -> bool:
    """`top` is too sparse for a header by itself, but is no title of the whole table."""
    names = [cell for cell in row if cell is not None]
    places = [place for place, cell in enumerate(top) if cell is not None]
    is_needed = len(set(names)) < len(names) or any(row[place] is None for place in places)
    is_title = places == [row.index(names[0])]
    return _is_titles(top) and _spans(top, row) and is_needed and not is_title


def _continues(top: Row, row: Row, below: Sequence[Row]) -> bool:
    """Whether `row` is a second row of the header. It takes two signs, since data may show one."""
    if not width(row[1:]):  # a heading for the rows below
        return False
    # A title of `top` has nothing new below it, though its column is filled.
    hangs = any(
        title is not None
        and cell in (None, title)
        and 2 * sum(each[place] is not None for each in below) > len(below)
        for place, (title, cell) in enumerate(zip(top, row, strict=True))
    )
    spans, is_heading = _spans(top, row), heads(row, below)
    is_figured = any(is_figure(cell) for cell in row) or figure_columns(below)
    signs = spans + hangs + is_heading
    return _is_titles(row) and row != top and signs > 1 and (is_heading or not is_figured or spans)
