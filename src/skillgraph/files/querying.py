"""The tool that asks a thread's tables, with SQL, so that the answer is exact."""

import re
import sqlite3
from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import Literal

from langgraph.config import get_stream_writer

from skillgraph.events import Caution
from skillgraph.files import charts
from skillgraph.files.export import as_csv, as_xlsx
from skillgraph.files.giving import GIVEN, give_file, thread_files
from skillgraph.files.tables.arithmetic import exact, guarded
from skillgraph.files.tables.layout import TABLES
from skillgraph.files.tables.loaded import Loaded, load_by_digest
from skillgraph.files.tables.names import sql_name
from skillgraph.files.tables.sheet import MAX_CELLS, Row
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.tools.base import read_only_tool
from skillgraph.tools.database import QueryError, as_text, columns_read, read_only, select

_RESULT_CHARACTERS = 50_000_000
_STRING_OR_NAME = re.compile("'[^']*'" + '|"([^"`]+)"')
_BEFORE_TEXT = re.compile(
    r"([=<>]|\b(like|then|else)|\bin\s*\([^)]*|strftime\()\s*$", re.IGNORECASE
)


Tables = dict[str, tuple[str, Loaded]]
"""By their names in SQL, each with the name of its file."""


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
    tables, sql, cautions = _tables(), _STRING_OR_NAME.sub(_as_name, sql), dict[str, None]()

    def caution(text: str) -> None:
        if text not in cautions:
            cautions[text] = None
            get_stream_writer()(Caution(text))

    with read_only(":memory:", partial(_fill, tables, sql)) as database:
        # First, so that the query as written cannot call the functions that `exact` adds.
        for text in _cautions(tables, columns_read(database, sql, describe_tables())):
            caution(text)
        with exact(database, caution):
            cursor = select(database, guarded(sql))
            columns = [column[0] for column in cursor.description]
            rows = [] if chart == save_as == "none" else _all_rows(cursor)
            lines = [as_text(columns, rows or cursor)]
    lines += cautions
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
    tables = _tables()
    totals = {id(table.totals): name for name, (_, table) in tables.items()}
    return "\n".join(
        f"Table {name} has only the rows of totals that are left out of {totals[id(table)]}."
        if id(table) in totals
        else f"Table {name}, from {file}, {table.description}"
        for name, (file, table) in tables.items()
    )


def _all_rows(cursor: sqlite3.Cursor) -> list[Row]:
    rows: list[Row] = []
    characters = 0
    for row in cursor:
        rows.append(row)
        characters += sum(len(cell) for cell in row if isinstance(cell, str | bytes))
        if len(rows) * max(len(row), 2) > MAX_CELLS or characters > _RESULT_CHARACTERS:
            raise QueryError("The result is too large for a file. Use WHERE or GROUP BY.")
    return rows


def _tables() -> Tables:
    files, tables = thread_files(), Tables()
    for file, digest in files.digests(attached_only=True).items():
        if file.lower().endswith(TABLES):
            for table in load_by_digest(file, digest, files.read):
                name = sql_name(table.name or PurePosixPath(file).stem, "table", tables)
                tables[name] = file, table
                if table.totals:
                    tables[sql_name(f"{name} left out", "table", tables)] = file, table.totals
    if not tables:
        raise UnreadableFile("No table is attached to this conversation. Ask the user for one.")
    return tables


def _fill(tables: Tables, sql: str, database: sqlite3.Connection) -> None:
    words = set(re.findall(r"\w+", sql.lower()))
    for name, (_, table) in tables.items():
        table.create(database, name, with_rows=name in words)


def _cautions(tables: Tables, read: set[tuple[str, str]]) -> Iterator[str]:
    """Only those about the tables and columns that a query reads."""
    read = read | {(name, "") for name, _ in read}
    for name, (file, table) in tables.items():
        source = f"{file}, {table.name}" if table.name else file
        for column, cautions in table.cautions.items():
            if (name, column) in read:
                yield from (f"{source}: {caution}" for caution in cautions)
