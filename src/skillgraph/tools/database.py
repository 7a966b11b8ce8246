"""Read-only SQL on a SQLite file in the workspace."""

import re
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from skillgraph.errors import SkillgraphError
from skillgraph.services.base import shorten
from skillgraph.tools.base import read_only_tool
from skillgraph.tools.workspace import Workspace, WorkspaceError

MAX_ROWS = 50
MAX_SECONDS = 5.0
MAX_CELL_CHARACTERS = 200
MAX_RESULT_CHARACTERS = 4_000
MAX_VALUE_BYTES = 10_000_000

_ROWS_SEARCHED = 2_000
_SUFFIXES = (".db", ".sqlite", ".sqlite3", ".db3")
_READING = (
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
)
_READING_PRAGMAS = ("table_info", "table_xinfo", "foreign_key_list", "index_list", "data_version")
_READ_ONLY = "The database is read-only. Send one SELECT statement."


class QueryError(SkillgraphError):
    """A query was refused, was wrong or took too long."""


@read_only_tool
def describe_database(path: str = "") -> str:
    """List a SQLite file's tables and columns. Omit path if the user named no file."""
    with _opened(path) as database:
        return _schema(database)


@read_only_tool
def query_database(sql: str, path: str = "") -> str:
    """Run one SQL SELECT on a SQLite file."""
    with _opened(path) as database:
        cursor = select(database, sql)
        return as_text([column[0] for column in cursor.description], cursor)


def select(database: sqlite3.Connection, sql: str, schema: str = "") -> sqlite3.Cursor:
    try:
        cursor = database.execute(sql)
    except sqlite3.OperationalError as error:
        if not str(error).startswith(("no such table", "no such column")):
            raise
        # With the real names in the error, a model that guessed can mend its query.
        known = schema if 0 < len(schema) <= MAX_RESULT_CHARACTERS else _schema(database)
        raise QueryError(f"{shorten(str(error), 100)}. Use:\n{known}") from error
    if cursor.description is None:
        raise QueryError("The query is empty. Send one SELECT statement.")
    return cursor


def columns_read(database: sqlite3.Connection, sql: str, schema: str) -> set[tuple[str, str]]:
    """Each table and column that a query would read. A faulty query is refused here."""
    read = set()

    def note(action: int, table: str | None, column: str | None, *_: str | None) -> int:
        if action == sqlite3.SQLITE_READ:
            read.add((str(table).lower(), column or ""))
        return _authorize(action, table)

    database.set_authorizer(note)
    select(database, f"EXPLAIN {sql}", schema).close()
    return read


def values_in(message: str, path: str = "") -> list[str]:
    """Conditions such as `orders.customer = 'Ana'`, for the stored texts that a message has."""
    said, found = message.casefold(), []
    with _opened(path) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for (table,) in sorted(tables):
            if table.startswith("sqlite_"):
                continue  # SQLite's own, which hold the other tables' names
            name = table.replace('"', '""')
            rows = database.execute(f'SELECT * FROM "{name}" LIMIT {_ROWS_SEARCHED}')
            columns = [column[0] for column in rows.description]
            found += [
                f"{_quoted(table)}.{_quoted(column)} = '" + value.replace("'", "''") + "'"
                for row in rows
                for column, value in zip(columns, row, strict=True)
                if isinstance(value, str) and _is_said(value, said)
            ]
    return list(dict.fromkeys(found))


def _is_said(value: str, said: str) -> bool:
    if not 3 <= len(value) <= 60 or (value := value.casefold()) not in said:
        return False
    return bool(re.search(rf"(?<![a-z0-9]){re.escape(value)}(e?s)?(?![a-z0-9])", said))


@contextmanager
def _opened(path: str) -> Iterator[sqlite3.Connection]:
    workspace = Workspace.current()
    try:
        with read_only(f"{_find(workspace, path).as_uri()}?mode=ro") as database:
            yield database
    except OSError as error:
        raise QueryError(f"Cannot open {shorten(path, 80)!r}: {error.strerror}.") from error
    except ValueError as error:
        raise QueryError(_explain(error)) from error


@contextmanager
def read_only(
    uri: str, prepare: Callable[[sqlite3.Connection], None] | None = None
) -> Iterator[sqlite3.Connection]:
    """A connection for the model's SQL. `prepare` may still write to it."""
    try:
        with closing(sqlite3.connect(uri, uri=True, timeout=2)) as database:
            if prepare:
                prepare(database)
            deadline = time.monotonic() + MAX_SECONDS
            database.text_factory = lambda data: data.decode(errors="replace")
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
            database.set_progress_handler(lambda: time.monotonic() > deadline, 100)
            database.set_authorizer(_authorize)
            yield database
    except (sqlite3.Error, ValueError) as error:
        raise QueryError(_explain(error)) from error


def _authorize(action: int, first: str | None, *_: str | None) -> int:
    """mode=ro alone would still let ATTACH and VACUUM INTO read and create other files."""
    allowed = (
        action in _READING
        or (action == sqlite3.SQLITE_PRAGMA and str(first).lower() in _READING_PRAGMAS)
        # SQLite asks this while it opens a virtual table, such as json_each. It writes nothing.
        or (action == sqlite3.SQLITE_UPDATE and first == "sqlite_master")
    )
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _explain(error: Exception) -> str:
    causes = {
        "SQLITE_AUTH": _READ_ONLY,
        "SQLITE_READONLY": _READ_ONLY,
        "SQLITE_INTERRUPT": f"The query was stopped after {MAX_SECONDS:g} s. Ask for less.",
        "SQLITE_NOTADB": "That file is not a SQLite database. Name a .db or .sqlite file.",
        "SQLITE_BUSY": "Another program has locked the database. Try again later.",
    }
    if "not authorized" in str(error):
        return _READ_ONLY
    name = getattr(error, "sqlite_errorname", "")
    return causes.get(name, f"The query failed: {shorten(str(error), 200).rstrip('.')}.")


def _find(workspace: Workspace, path: str) -> Path:
    """The named file or, if none is named, the workspace's only database."""
    if path.strip() and (file := workspace.locate(path)).is_file():
        return file
    found = sorted(_databases(workspace))
    if len(found) == 1 and not path.strip():
        return workspace.locate(found[0])
    problem = f"There is no file {shorten(path, 80)!r}." if path.strip() else "No file was named."
    if not found:
        raise WorkspaceError(f"{problem} Put a SQLite file (.db or .sqlite) in the workspace.")
    raise WorkspaceError(f"{problem} Set path to one of: {shorten(', '.join(found), 400)}")


def _databases(workspace: Workspace) -> Iterator[str]:
    for file in (*workspace.root.glob("*"), *workspace.root.glob("[!.]*/*")):
        try:
            if file.suffix.lower() in _SUFFIXES and workspace.locate(str(file)).is_file():
                yield workspace.name(file)
        except WorkspaceError:
            continue


def _schema(database: sqlite3.Connection) -> str:
    tables = database.execute(
        "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') "
        "AND name NOT GLOB 'sqlite_*' ORDER BY name"
    ).fetchall()
    lines = [f"{_quoted(name)}({_columns(database, name)})" for (name,) in tables]
    text = "\n".join(lines) or "The database has no tables."
    if len(text) <= MAX_RESULT_CHARACTERS:
        return text
    names = shorten(", ".join(_quoted(name) for (name,) in tables), MAX_RESULT_CHARACTERS)
    return f"Tables: {names}\nFor a table's columns, query PRAGMA table_info(NAME)."


def _columns(database: sqlite3.Connection, table: str) -> str:
    try:
        columns = database.execute("SELECT name, type FROM pragma_table_info(?)", [table])
        return ", ".join(f"{_quoted(name)} {kind}".strip() for name, kind in columns)
    except sqlite3.OperationalError:  # a broken view, or a table that needs an extension
        return "unreadable"


def _quoted(name: str) -> str:
    return name if name.isidentifier() else '"' + name.replace('"', '""') + '"'


def as_text(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [_line(columns)]
    for row in rows:
        line = _line(row)
        full = len(lines) > 1 and sum(map(len, lines)) + len(line) > MAX_RESULT_CHARACTERS
        if full or len(lines) > MAX_ROWS:
            shown = len(lines) - 1
            lines.append(f"[Only the first {shown} rows. Use WHERE, COUNT or OFFSET for the rest.]")
            break
        lines.append(line)
    return "\n".join(lines if len(lines) > 1 else [*lines, "(no rows)"])


def _line(row: Sequence[object]) -> str:
    line = " | ".join(_cell(value) for value in row)
    return shorten(line, MAX_RESULT_CHARACTERS // 2)


def _cell(value: object) -> str:
    if isinstance(value, bytes):
        return f"<{len(value)} bytes>"
    if isinstance(value, float):
        return f"{value:.15g}"
    return "NULL" if value is None else shorten(str(value), MAX_CELL_CHARACTERS)
