"""The tool that asks a thread's tables, with SQL, so that the answer is exact."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import Literal

from langgraph.config import get_stream_writer

from skillgraph.events import Caution
from skillgraph.files import charts
from skillgraph.files.export import as_csv, as_xlsx
from skillgraph.files.giving import GIVEN, give_file, thread_files
from skillgraph.files.tables.arithmetic import exact, guarded, with_strict_names
from skillgraph.files.tables.layout import TABLES, sql_name
from skillgraph.files.tables.loaded import Loaded, load_by_digest
from skillgraph.files.tables.sheet import MAX_CELLS, Row
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.tools.base import read_only_tool
from skillgraph.tools.database.base import QueryError, QueryResult, as_text
from skillgraph.tools.database.sqlite import open_sqlite

_RESULT_CHARACTERS = 50_000_000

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
    tables, sql = _tables(), with_strict_names(sql)
    cautions: list[str] = []

    def caution(text: str) -> None:
        if text not in cautions:
            cautions.append(text)
            get_stream_writer()(Caution(text))

    with open_sqlite(":memory:", partial(_fill, tables, sql), describe_tables()) as database:
        # First, so that the query as written cannot call the functions that `exact` adds.
        for text in _cautions(tables, database.columns_read(sql)):
            caution(text)
        with exact(database.connection, caution):
            if chart == save_as == "none":
                columns, found = database.select(guarded(sql))
            else:
                columns, found = database.select(guarded(sql), limit=MAX_CELLS)
            rows = _all_rows(found)
    lines = [as_text(QueryResult(columns, rows)), *cautions]
    # Only an ending that we add is taken off, since the 2025 of "Umsatz 1.2025" is none.
    stem, made = re.sub(r"(?i)\.(csv|xlsx?|png|svg|jpe?g)$", "", name.strip()) or "result", []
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


def describe_tables() -> str:
    tables = _tables()
    totals = {id(table.totals): name for name, (_, table) in tables.items()}
    return "\n".join(
        f"Table {name} has only the rows of totals that are left out of {totals[id(table)]}."
        if id(table) in totals
        else f"Table {name}, from {file}, {table.description}"
        for name, (file, table) in tables.items()
    )


def _all_rows(found: Iterable[Row]) -> list[Row]:
    rows: list[Row] = []
    characters = 0
    for row in found:
        rows.append(row)
        characters += sum(len(cell) for cell in row if isinstance(cell, str | bytes))
        if len(rows) * max(len(row), 2) > MAX_CELLS or characters > _RESULT_CHARACTERS:
            raise QueryError("The result is too large. Use WHERE or GROUP BY.")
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
    for name, (_, table) in tables.items():
        table.create(database, name, with_rows=name in sql.lower())


def _cautions(tables: Tables, read: set[tuple[str, str]]) -> Iterator[str]:
    """Only those about the tables and columns that a query reads."""
    read = read | {(name, "") for name, _ in read}
    for name, (file, table) in tables.items():
        source = f"{file}, {table.name}" if table.name else file
        for column, cautions in table.cautions.items():
            if (name, column) in read:
                yield from (f"{source}: {caution}" for caution in cautions)
