"""The tool that asks a thread's tables, with SQL, so that the answer is exact."""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal

from skillgraph.files import charts
from skillgraph.files.export import as_csv, as_xlsx
from skillgraph.files.giving import GIVEN, give_file
from skillgraph.files.prepared import prepared
from skillgraph.files.tables import Row, Table, read_tables, sql_name
from skillgraph.retrieval.office import MAX_CELLS, cell_text
from skillgraph.services.base import shorten
from skillgraph.tools.base import read_only_tool
from skillgraph.tools.database import QueryError, as_text, read_only, select

_VALUES_LISTED = 8
_TABLE_CHARACTERS = 1_500
_RESULT_CHARACTERS = 50_000_000
_STRING_OR_NAME = re.compile("'[^']*'" + '|"([^"`]+)"')
_BEFORE_TEXT = re.compile(
    r"([=<>]|\b(like|then|else)|\bin\s*\([^)]*|strftime\()\s*$", re.IGNORECASE
)


@dataclass(frozen=True)
class _Database:
    content: bytes
    descriptions: dict[str, str]
    cautions: dict[str, Sequence[str]]


# A small model skips any argument that has a default, and then says that it drew the chart.
@read_only_tool
def query_table(
    sql: str,
    chart: Literal["none", "bar", "line", "pie", "scatter"],
    save_as: Literal["none", "xlsx", "csv"],
    name: str = "result",
) -> str:
    """Run one SQLite SELECT on the attached tables. chart draws the result, and save_as gives it to
    the user as a file called name. Set each to "none" unless the user asks for it."""
    database = prepared("table", _build)
    with read_only(":memory:", database.content) as connection:
        cursor = select(connection, _STRING_OR_NAME.sub(_as_name, sql))
        columns = [column[0] for column in cursor.description]
        if chart == save_as == "none":
            lines, rows = [as_text(columns, cursor)], []
        else:
            rows = _all_rows(cursor)
            lines = [as_text(columns, rows)]
    lines += [
        caution
        for table, cautions in database.cautions.items()
        if re.search(rf"\b{table}\b", sql, re.IGNORECASE)
        for caution in cautions
    ]
    stem, made = PurePosixPath(name.strip()).stem or "result", []
    if chart != "none":
        try:
            data, ending = charts.chart(chart, columns, rows)
            made.append(give_file(f"{stem}{ending}", data))
        except charts.ChartError as error:  # the figures are still good
            lines.append(f"No chart was drawn. {error}")
    if save_as != "none":
        write = as_csv if save_as == "csv" else as_xlsx
        made.append(give_file(f"{stem}.{save_as}", write(columns, rows)))
    if made:
        lines.append(f"{GIVEN}{', '.join(file.name for file in made)}")
        # Left alone, a small model now talks only of the files.
        lines.append("Now answer the question, with the figures above.")
    return "\n".join(lines)


def _as_name(found: re.Match[str]) -> str:
    """SQLite takes a misspelt "name" for text, and sums it to 0. Backticks always mean a name."""
    is_text = found[1] is None or _BEFORE_TEXT.search(found.string[: found.start()][-500:])
    return found[0] if is_text else f"`{found[1]}`"


def describe_tables() -> str:
    return "\n".join(prepared("table", _build).descriptions.values())


def _all_rows(cursor: sqlite3.Cursor) -> list[Row]:
    rows: list[Row] = []
    characters = 0
    for row in cursor:
        rows.append(row)
        characters += sum(len(cell) for cell in row if isinstance(cell, str | bytes))
        if len(rows) * max(len(row), 2) > MAX_CELLS or characters > _RESULT_CHARACTERS:
            raise QueryError("The result is too large for a file. Use WHERE or GROUP BY.")
    return rows


def _build(files: Sequence[tuple[str, bytes]]) -> _Database:
    descriptions: dict[str, str] = {}
    cautions: dict[str, Sequence[str]] = {}
    with closing(sqlite3.connect(":memory:")) as database:
        for file, data in files:
            for table in read_tables(data, file):
                name = sql_name(table.name, "table", descriptions)
                fields = ", ".join(
                    f'"{key}" {_sql_type(c.type)}' for key, c in table.columns.items()
                )
                database.execute(f'CREATE TABLE "{name}" ({fields})')
                places = ", ".join("?" * len(table.columns))
                database.executemany(f'INSERT INTO "{name}" VALUES ({places})', table.rows)
                descriptions[name], cautions[name] = _describe(name, file, table), table.cautions
        database.commit()
        return _Database(database.serialize(), descriptions, cautions)


def _sql_type(kind: str) -> str:
    return kind if kind == "REAL" else "TEXT COLLATE NOCASE"


def _describe(name: str, file: str, table: Table) -> str:
    """With values, since a model guesses how they are spelt."""
    lines = []
    for key, column in table.columns.items():
        values = [value for value in dict.fromkeys(column.values) if value is not None]
        if column.type == "REAL" or not values:
            lines.append(f"{key}: {'number' if values else 'empty'}")
        elif column.type == "DATE":
            lines.append(f"{key}: date, '{min(values)}' to '{max(values)}'")
        else:
            shown = values if len(values) <= _VALUES_LISTED else values[:2]
            listed = ", ".join(repr(shorten(cell_text(value), 30)) for value in shown)
            lines.append(f"{key}: {'one of' if shown is values else 'text such as'} {listed}")
    if sum(map(len, lines)) > _TABLE_CHARACTERS:
        lines = [", ".join(table.columns)]
    return "\n- ".join([f"Table {name}, from {file}, has {len(table.rows)} rows and:", *lines])
