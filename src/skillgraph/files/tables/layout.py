"""The tables of a sheet: which rows are their headers, their data, their totals and their notes."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from skillgraph.files.tables import headers
from skillgraph.files.tables.columns import Column, read_column
from skillgraph.files.tables.delimited import read_delimited
from skillgraph.files.tables.headers import ROWS_SAMPLED, is_figure, width
from skillgraph.files.tables.names import sql_name
from skillgraph.files.tables.numbers import decimal_mark, number
from skillgraph.files.tables.sheet import Row, Rows, Sheet, TooLarge, cell_text, check_cells
from skillgraph.files.tables.totals import find_totals
from skillgraph.files.tables.workbooks import read_workbook
from skillgraph.support.textfiles import UnreadableFile

SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
TABLES = (".csv", ".tsv", *SPREADSHEETS)
MAX_COLUMNS = 500
MAX_TABLES_IN_SHEET = 20

_ROWS_QUOTED = 3
_NOTE_LINES = 30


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


def read_tables(data: bytes, name: str) -> list[Table]:
    try:
        is_workbook = name.lower().endswith(SPREADSHEETS)
        sheets = read_workbook(data, name) if is_workbook else [read_delimited(data, name)]
        if not (filled := [sheet for sheet in sheets if sheet.rows]):
            raise UnreadableFile(f"{name} has no cells with anything in them. Check the file.")
        return [t for s in filled for t in _tables(s, s.title if len(filled) > 1 else "")]
    except TooLarge as error:
        raise UnreadableFile(f"{name} {error}") from None


def _tables(sheet: Sheet, name: str) -> Iterator[Table]:
    places = sorted({place for cells in sheet.rows.values() for place in cells})
    if len(places) > MAX_COLUMNS:
        raise TooLarge(f"has over {MAX_COLUMNS} columns. Save those that you need.")
    check_cells(len(places) * len(sheet.rows) // 2)  # a table may be half empty
    rows: Rows = {n: [sheet.rows[n].get(place) for place in places] for n in sorted(sheet.rows)}
    for count in range(1, MAX_TABLES_IN_SHEET + 1):
        numbers = list(rows)
        sample = numbers[:ROWS_SAMPLED]
        found = headers.find_header([rows[n] for n in sample], sample)
        header, body = numbers[found.start : found.stop], numbers[found.stop :]
        # A title that is merged down belongs to the header, whatever stands beside it.
        depth = max((b for _, top, _, b in sheet.merged if top in header), default=0)
        if any(top in header and left < right for left, top, right, _ in sheet.merged):
            header += [n for n in body[:2] if n <= depth]
        head = {n: rows[n] for n in header}
        body = [n for n in body if n not in header and rows[n] not in head.values()]
        end = _next_table(rows, body) if count < MAX_TABLES_IN_SHEET else len(body)
        cautions = []
        if above := [n for n in numbers[: found.start] if width(rows[n]) > 1]:
            cautions.append(f"Lines above the header are left out: {_quoted(rows, above)}.")
        if len(header) > 1 and not depth:
            cautions.append(f"The header is read from several rows: {_quoted(rows, header)}.")
        if not header:
            cautions.append("No header was found, so the first row is read as data.")
        if count > 1 or body[end:]:
            cautions.append("The sheet holds several tables, and this is only one of them.")
        if sheet.lengths and (uneven := _uneven(sheet, header, body[:end])):
            cautions.append(
                "Rows have more or fewer cells than the header, so their values may be in the "
                f"wrong columns: {_quoted(rows, uneven)}."
            )
        yield _table(name, sheet, places, head, {n: rows[n] for n in body[:end]}, cautions)
        if not (rows := {n: rows[n] for n in body[end:]}):
            return


def _next_table(rows: Rows, body: list[int]) -> int:
    """Where another table begins: after an empty row, perhaps with a title, and with a header."""
    for place in range(1, len(body) - 1):
        if body[place] - body[place - 1] > 1 and not any(map(is_figure, rows[body[place]][1:])):
            block = [rows[n] for n in body[place : place + 8] if n - body[place] < 8]
            head, *below = block[1:] if width(block[0]) == 1 and block[1:] else block
            is_apart = sum(body[n + 1] - body[n] > 1 for n in range(place - 1)[-3:]) < 2
            if is_apart and width(head) > 1 + (len(below) < 2) and headers.heads(head, below[:3]):
                return place
    return len(body)


def _uneven(sheet: Sheet, header: list[int], body: list[int]) -> list[int]:
    if not body:
        return []
    length = max(sheet.lengths[n] for n in header or body[:1])
    named = max(max(sheet.rows[n]) for n in header or body[:1])
    return [n for n in body if 1 < sheet.lengths[n] < named or max(sheet.rows[n]) > length]


def _table(
    name: str, sheet: Sheet, places: list[int], head: Rows, body: Rows, cautions: list[str]
) -> Table:
    cautions += _repeat_merged(sheet, places, body)
    totals, doubtful = find_totals(sheet, body)
    notes = _notes(body, totals, head)
    hidden = sheet.hidden & body.keys() - totals
    for listed, caution in [
        (totals, "Rows that sum up other rows are left out: {}."),
        (doubtful - notes, "Rows that may be totals are counted as data: {}."),
        (notes, "Lines below the table are left out: {}."),
        (hidden, "Rows that the sheet hides are counted too: {}."),
    ]:
        if listed:
            cautions.append(caution.format(_quoted(body, listed)))
    if sheet.uncalculated:
        cautions.append("Its formulas may never have been calculated. Open it and save it again.")
    data = [row for n, row in body.items() if n not in totals and n not in notes]
    columns: dict[str, Column] = {}
    summed: list[Row] = []
    for place, title in enumerate(_titles(sheet, places, head) or [""] * len(places)):
        cells = [row[place] for row in data]
        if title or width(cells):
            key = sql_name(title, f"column_{places[place]}", columns)
            columns[key] = read_column(cells, sheet.decimal_mark)
            own = [body[n][place] for n in sorted(totals)]
            if columns[key].type == "number":
                mark = decimal_mark([*cells[:ROWS_SAMPLED], *own], sheet.decimal_mark)
                own = [read.value if (read := number(cell, mark)) else cell for cell in own]
            summed.append([cell_text(cell) or None for cell in own])
    return Table(name, columns, tuple(cautions), list(zip(*summed, strict=True)))


def _titles(sheet: Sheet, places: list[int], head: Rows) -> list[str]:
    """Merged ranges say how far a title reaches. Without any, it reaches to the next one."""
    rows = {n: list(row) for n, row in head.items()}
    across = [(left, top, right) for left, top, right, _ in sheet.merged if top in head]
    for left, top, right in across:
        for place in range(bisect_left(places, left), bisect_right(places, right)):
            rows[top][place] = sheet.rows[top].get(left)
    return headers.titles(list(rows.values()), reach_on=not across)


def _repeat_merged(sheet: Sheet, places: list[int], body: Rows) -> Iterator[str]:
    """A label that is merged down belongs to each row. An amount would be summed twice."""
    repeated, once = [], []
    for left, top, _, bottom in sheet.merged:
        if top in body and bottom > top and (cell := sheet.rows[top].get(left)) is not None:
            is_number = number(cell, sheet.decimal_mark) is not None
            if (
                is_number
                and left != places[0]
                and not re.fullmatch(r"(19|20)\d\d", cell_text(cell))
            ):
                once.append(top)
                continue
            repeated += [top] * is_number
            place = places.index(left)
            for n in range(top + 1, min(bottom, next(reversed(body))) + 1):
                if n in body:
                    body[n] = [*body[n][:place], cell, *body[n][place + 1 :]]
    if repeated:
        yield f"A number that is merged down is read in every row: {_quoted(body, repeated)}."
    if once:
        yield f"A number that is merged down is read in its first row only: {_quoted(body, once)}."


def _notes(body: Rows, totals: set[int], head: Rows) -> set[int]:
    """The closing lines that are short, and stand apart or read like a sentence."""
    numbers, notes = list(body)[-_NOTE_LINES:], set[int]()
    widest = max(map(width, list((head or body).values())[:ROWS_SAMPLED]))
    for place in range(len(numbers) - 1, 0, -1):
        row, before = body[numbers[place]], numbers[place - 1]
        text = " ".join(filter(None, map(cell_text, row)))
        is_keyed = re.search(r"^\*|[^\W\d][:：]( |$)|[^\W\d]：", text)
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


def _quoted(rows: Rows, numbers: Iterable[int]) -> str:
    listed: Sequence[int] = sorted(set(numbers))
    texts = (", ".join(filter(None, map(cell_text, rows[n]))) for n in listed[:_ROWS_QUOTED])
    quoted = "; ".join(f"#{n} ({text[:60]})" for n, text in zip(listed, texts, strict=False))
    return quoted + (f"; … ({len(listed)})" if len(listed) > _ROWS_QUOTED else "")
