"""Make tables of a sheet. Each row is header or data, or else is named in a caution."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from skillgraph.files.tables import headers, regions
from skillgraph.files.tables.columns import Column, read_column
from skillgraph.files.tables.delimited import read_delimited
from skillgraph.files.tables.headers import ROWS_SAMPLED, is_figure
from skillgraph.files.tables.numbers import decimal_mark, number
from skillgraph.files.tables.sheet import Row, Rows, Sheet, TooLarge, cell_text, check_cells, width
from skillgraph.files.tables.totals import find_totals
from skillgraph.files.tables.workbooks import read_workbook
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.tools.database.sqlite import is_plain_name

SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
TABLES = (".csv", ".tsv", *SPREADSHEETS)
MAX_COLUMNS = 500
MAX_TABLES_IN_SHEET = 20

_ROWS_QUOTED = 3
_ROWS_NUMBERED = 15


@dataclass(frozen=True)
class Table:
    name: str
    """Its sheet's, or "" if the file has only one."""
    columns: dict[str, Column]
    cautions: tuple[str, ...]
    """About its rows. Each column has its own."""
    totals: list[Row]

    @property
    def rows(self) -> list[Row]:
        return list(zip(*(column.values for column in self.columns.values()), strict=True))


@dataclass(frozen=True)
class _Region:
    """The part of a sheet that holds one table."""

    sheet: Sheet
    places: list[int]
    """The numbers of its columns in the sheet."""
    above: Rows
    header: Rows
    body: Rows


def read_tables(data: bytes, name: str) -> list[Table]:
    try:
        is_workbook = name.lower().endswith(SPREADSHEETS)
        sheets = read_workbook(data, name) if is_workbook else [read_delimited(data, name)]
        if not (filled := [sheet for sheet in sheets if sheet.rows]):
            raise UnreadableFile(f"{name} has no cells with anything in them. Check the file.")
        return [t for s in filled for t in _tables(s, s.title if len(filled) > 1 else "")]
    except TooLarge as error:
        raise UnreadableFile(f"{name} {error}") from None


def sql_name(text: str, otherwise: str, taken: Collection[str]) -> str:
    """A name for a table or column that needs no quotes, which a small model forgets."""
    name = re.sub(r"\W+", "_", text.replace("%", " pct")).strip("_").lower()[:60] or otherwise
    if not name.isidentifier() or name.startswith("sqlite_"):
        name = f"{otherwise[0]}_{name}"
    if not is_plain_name(name):
        name += "_"
    names = (name if n == 1 else f"{name}_{n}" for n in count(1))
    return next(name for name in names if name not in taken)


def _tables(sheet: Sheet, name: str) -> list[Table]:
    places = sorted({column for cells in sheet.rows.values() for column in cells})
    if len(places) > MAX_COLUMNS:
        raise TooLarge(f"has over {MAX_COLUMNS} columns. Save those that you need.")
    check_cells(len(places) * len(sheet.rows) // 2)  # a table may be half empty
    found = list(_stacked(sheet, places))
    cautions = []
    if len(found) > 1:
        cautions.append("The sheet holds several tables, and this is only one of them.")
    if sheet.uncalculated:
        cautions.append("Its formulas may never have been calculated. Open it and save it again.")
    return [_table(name, region, cautions) for region in found]


def _stacked(sheet: Sheet, places: list[int]) -> Iterator[_Region]:
    """The sheet's tables, from top to bottom."""
    rows = sheet.within(places)
    rest = list(rows)
    for position in range(1, MAX_TABLES_IN_SHEET + 1):
        sample = rest[:ROWS_SAMPLED]
        found = headers.find_header([rows[n] for n in sample], sample)
        above, header, body = (
            rest[: found.start],
            rest[found.start : found.stop],
            rest[found.stop :],
        )
        # A title that is merged down belongs to the header, whatever stands beside it.
        merged = [each for each in sheet.merged if each.top in header and each.left in places]
        if any(each.left < each.right for each in merged):
            header += [n for n in body[:2] if n <= max(each.bottom for each in merged)]
            body = body[len(header) - len(found) :]
        # A report may repeat its header on each page, which starts no new table.
        titles = [rows[n] for n in header]
        start = regions.next_table(rows, [n for n in body if rows[n] not in titles])
        end = body.index(start) if start and position < MAX_TABLES_IN_SHEET else len(body)
        parts = [{n: rows[n] for n in part} for part in (above, header, body[:end])]
        yield _Region(sheet, places, *parts)
        if not (rest := body[end:]):
            return


def _table(name: str, region: _Region, about_sheet: list[str]) -> Table:
    sheet, header = region.sheet, region.header
    repeats = {n for n, row in region.body.items() if row in header.values()}
    body = {n: row for n, row in region.body.items() if n not in repeats}
    in_each_row, in_first_row = _fill_merged(region, body)
    totals, doubtful = find_totals(sheet, body)
    notes = regions.notes_below(body, totals, header)
    data = {n: row for n, row in body.items() if n not in totals and n not in notes}
    doubtful |= _after_totals(data, totals)
    titles = _titles(region)

    rows = region.above | header | region.body
    about_rows: dict[str, Collection[int]] = {
        "Lines above the header are left out": region.above,
        "The header is read from several rows": header if len(header) > 1 else (),
        "Rows that sum up other rows are left out": totals,
        "Rows that may be totals are counted as data": doubtful & data.keys(),
        "Rows with one cell, which may be headings, are counted as data": _lone(data) - doubtful,
        "Rows that repeat the header are left out": repeats,
        "Lines below the table are left out": notes,
        "Rows that the sheet hides are counted too": sheet.hidden & data.keys(),
        "A number that is merged down is read in every row": in_each_row,
        "A number that is merged down is read in its first row only": in_first_row,
        "Rows have more or fewer cells than the header, so their values may be in the wrong "
        "columns": _uneven(sheet, list(header) or list(data)[:1], data),
    }
    cautions = [f"{what}: {_quoted(rows, found)}." for what, found in about_rows.items() if found]
    if not header:
        cautions.append("No header was found, so the first row is read as data.")
    if regions.may_be_side_by_side(data, region.places, titles):
        cautions.append("It may be several tables side by side, which are read as one.")
    columns, summed = _columns(region, titles, data, [body[n] for n in sorted(totals)])
    return Table(name, columns, (*cautions, *about_sheet), summed)


def _columns(
    region: _Region, titles: list[str], data: Rows, totals: list[Row]
) -> tuple[dict[str, Column], list[Row]]:
    """The columns that have a title or a cell, and the totals' rows in the same columns."""
    columns: dict[str, Column] = {}
    summed: list[Row] = []
    likely_mark = region.sheet.decimal_mark
    for place, title in enumerate(titles):
        cells, own = [row[place] for row in data.values()], [row[place] for row in totals]
        if title or width(cells):
            key = sql_name(title, f"column_{region.places[place]}", columns)
            columns[key] = read_column(cells, likely_mark)
            if columns[key].type == "number":
                mark = decimal_mark([*cells[:ROWS_SAMPLED], *own], likely_mark)
                own = [read.value if (read := number(cell, mark)) else cell for cell in own]
            summed.append([cell_text(cell) or None for cell in own])
    return columns, list(zip(*summed, strict=True))


def _titles(region: _Region) -> list[str]:
    """Merged ranges say how far a title reaches. Without any, it reaches to the next one."""
    sheet, places = region.sheet, region.places
    rows = {n: list(row) for n, row in region.header.items()}
    merged = [each for each in sheet.merged if each.top in rows]
    for left, top, right, _ in merged:
        for place in range(bisect_left(places, left), bisect_right(places, right)):
            rows[top][place] = sheet.rows[top].get(left)
    return headers.titles(list(rows.values()), reach_on=not merged) or [""] * len(places)


def _fill_merged(region: _Region, body: Rows) -> tuple[list[int], list[int]]:
    """Repeat a label that is merged down in each of its rows. An amount would be summed twice.

    It returns the rows of the numbers that it took for labels, and of those taken for amounts.
    """
    sheet, labels, amounts = region.sheet, [], []
    for left, top, _, bottom in sheet.merged:
        if top not in body or top == bottom or left not in region.places:
            continue
        place = region.places.index(left)
        if number(cell := body[top][place], sheet.decimal_mark):
            if place and not headers.is_year(cell):
                amounts.append(top)
                continue
            labels.append(top)
        for n in range(top + 1, min(bottom, next(reversed(body))) + 1):
            if n in body:
                body[n] = [*body[n][:place], cell, *body[n][place + 1 :]]
    return labels, amounts


def _after_totals(data: Rows, totals: set[int]) -> set[int]:
    """The few rows that follow the last total, such as a tax or a net amount."""
    after = {n for n in data if n > max(totals)} if totals else set()
    return after if len(after) <= 3 and len(after) < len(data) else set()


def _lone(data: Rows) -> set[int]:
    """Rows with a single label, in a table of figures whose rows are otherwise wider."""
    lone = {n for n, row in data.items() if width(row) == 1 and not any(map(is_figure, row))}
    wide = [row for row in data.values() if width(row) > 1][:ROWS_SAMPLED]
    return lone if lone and headers.figure_columns(wide) else set()


def _uneven(sheet: Sheet, header: list[int], data: Rows) -> list[int]:
    """The lines of a CSV file that have too few fields, or a filled one too many."""
    if not sheet.lengths or not header:
        return []
    length = max(sheet.lengths[n] for n in header)
    named = max(max(sheet.rows[n]) for n in header)
    return [n for n in data if 1 < sheet.lengths[n] < named or max(sheet.rows[n]) > length]


def _quoted(rows: Rows, numbers: Iterable[int]) -> str:
    listed = sorted(set(numbers))
    names = [f"#{n}" for n in listed[:_ROWS_NUMBERED]]
    for place, n in enumerate(listed[:_ROWS_QUOTED]):
        names[place] += f" ({', '.join(filter(None, map(cell_text, rows[n])))[:60]})"
    return "; ".join(names) + (f"; … ({len(listed)})" if len(listed) > len(names) else "")
