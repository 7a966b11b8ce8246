"""CSV files and spreadsheets, as people save them, read into tables that SQL can ask."""

import csv
import io
import re
import sqlite3
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import count, islice, zip_longest
from pathlib import PurePosixPath
from typing import Any

from skillgraph.files.columns import Column, number, read_column
from skillgraph.retrieval.office import SPREADSHEETS, cell_text, check_cells, sheets
from skillgraph.textfiles import UnreadableFile, decode

TABLES = (".csv", ".tsv", *SPREADSHEETS)
MAX_COLUMNS = 500

_ROWS_SAMPLED = 50
_TOTAL = re.compile(
    r"((grand |sub-?)?totals?(es|e)?|total general|summe?|suma|gesamt|合计|总计|小计)[:： ]*",
    re.IGNORECASE,
)

Row = Sequence[Any]


@dataclass(frozen=True)
class Table:
    name: str
    columns: dict[str, Column]
    cautions: tuple[str, ...]

    @property
    def rows(self) -> list[Row]:
        return list(zip(*(column.values for column in self.columns.values()), strict=True))


def read_tables(data: bytes, name: str) -> list[Table]:
    """One for a CSV file, and one for each sheet that holds anything."""
    stem, mark = PurePosixPath(name).stem, "."
    if name.lower().endswith(SPREADSHEETS):
        found = sheets(data, name)
    else:
        rows, delimiter = _delimited(decode(data, name), name)
        found, mark = {stem: rows}, "," if delimiter == ";" else "."
    filled = {title: kept for title, rows in found.items() if (kept := [*filter(_width, rows)])}
    if not filled:
        raise UnreadableFile(f"{name} has no cells with anything in them. Check the file.")
    return [
        _table(title if len(filled) > 1 else stem, rows, mark) for title, rows in filled.items()
    ]


def sql_name(text: str, otherwise: str, taken: Collection[str]) -> str:
    """A name that needs no quotes, which a small model forgets."""
    name = re.sub(r"\W+", "_", text.replace("%", " pct")).strip("_").lower()[:60] or otherwise
    if not name.isidentifier() or name.startswith("sqlite_"):
        name = f"{otherwise[0]}_{name}"
    if not _is_no_keyword(name):
        name += "_"
    names = (name if n == 1 else f"{name}_{n}" for n in count(1))
    return next(name for name in names if name not in taken)


def _is_no_keyword(name: str) -> bool:
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            [value] = database.execute(f'SELECT {name} FROM (SELECT 7 AS "{name}")').fetchone()
        except sqlite3.Error:
            return False
    return bool(value == 7)


def _delimited(text: str, name: str) -> tuple[list[list[Any]], str]:
    """csv.Sniffer is misled by a title above the header, and by decimal commas."""

    def rows(delimiter: str, strict: bool = False) -> Any:
        return csv.reader(io.StringIO(text), delimiter=delimiter, strict=strict)

    def agreement(delimiter: str) -> int:
        widths = Counter(len(row) for row in islice(rows(delimiter), _ROWS_SAMPLED) if len(row) > 1)
        return max(widths.values(), default=0)

    try:
        if declared := re.match(r'"?sep=(.)"?\n', text):  # Excel's way to name it
            delimiter, text = declared[1], text[declared.end() :]
        else:
            delimiter = max("\t;,|", key=agreement)
        check_cells(name, text.count(delimiter) + text.count("\n"))
        found = list(rows(delimiter, strict=text.count('"') % 2 == 1))
    except (csv.Error, ValueError) as error:
        raise UnreadableFile(
            f"{name} is not readable as CSV ({error}). Look for a quotation mark that never closes."
        ) from error
    check_cells(name, len(found) * max(map(len, found), default=0))
    return found, delimiter


def _width(row: Row) -> int:
    return sum(bool(cell_text(cell)) for cell in row)


def _table(name: str, rows: list[Any], mark: str) -> Table:
    if max(map(len, rows)) > MAX_COLUMNS:
        raise UnreadableFile(f"{name} has over {MAX_COLUMNS} columns. Save those that you need.")
    # Titles and notes above the header fill half of the columns at most.
    widest = max(map(_width, rows[:_ROWS_SAMPLED]))
    start = next(place for place, row in enumerate(rows) if _width(row) * 2 > widest)
    if start + 1 == len(rows) or (widest == 2 and not cell_text(rows[0][0])):
        start = 0
    header, *body = rows[start:]
    cautions = []
    if any(_is_amount(cell, mark) for cell in header):
        header, body = [], [header, *body]
    if totals := sum(map(_is_total, body)):
        body = [row for row in body if not _is_total(row)]
        cautions.append(f"The file's own rows of totals ({totals}) are left out.")
    notes = 0
    while widest > 2 and len(body) > 1 and _width(body[-1]) == 1 and _is_note(body[-1]):
        body, notes = body[:-1], notes + 1
    if notes:
        cautions.append(f"Lines of notes below the table ({notes}) are left out.")
    columns: dict[str, Column] = {}
    for place, (title, *cells) in enumerate(zip_longest(header, *body, fillvalue=""), 1):
        if _width([title, *cells]):
            key = sql_name(cell_text(title), f"column_{place}", columns)
            columns[key] = read_column(cells, mark)
            if caution := columns[key].caution:
                cautions.append(f"The column {key} {caution}.")
    return Table(name, columns, tuple(cautions))


def _is_amount(cell: object, mark: str) -> bool:
    """A header may hold years, or the numbers of weeks, but not this."""
    value = number(cell, mark)
    return value is not None and not (
        value % 1 == 0 and (0 <= value <= 53 or 1900 <= value <= 2100)
    )


def _is_total(row: Row) -> bool:
    """Its only words say so. A row with other words may be about a firm called Total."""
    words = [c.strip() for c in row if isinstance(c, str) and re.search(r"[^\W\d元]", c)]
    return len(words) == 1 and bool(_TOTAL.fullmatch(words[0]))


def _is_note(row: Row) -> bool:
    text = "".join(map(cell_text, row))
    return len(text.split()) > 3 or bool(re.search(r"^\*|[^\W\d][:：]", text))
