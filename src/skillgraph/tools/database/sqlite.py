"""Read-only SQL on SQLite, for files in the workspace and for attached tables."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from itertools import islice

from skillgraph.tools.database.base import (
    MAX_RESULT_CHARACTERS,
    MAX_ROWS,
    MAX_SECONDS,
    READ_ONLY,
    TOO_SLOW,
    Database,
    QueryError,
    QueryResult,
    failure,
)

MAX_VALUE_BYTES = 10_000_000

_READING = (
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
)
_READING_PRAGMAS = ("table_info", "table_xinfo", "foreign_key_list", "index_list", "data_version")
_CAUSES = {
    "SQLITE_AUTH": READ_ONLY,
    "SQLITE_READONLY": READ_ONLY,
    "SQLITE_INTERRUPT": TOO_SLOW,
    "SQLITE_NOTADB": "That file is not a SQLite database. Name a .db or .sqlite file.",
    "SQLITE_BUSY": "Another program has locked the database. Try again later.",
}


@contextmanager
def open_sqlite(
    uri: str, prepare: Callable[[sqlite3.Connection], None] | None = None, description: str = ""
) -> Iterator["Sqlite"]:
    """`prepare` may still write to it. A `description` takes the place of its schema."""
    try:
        with closing(sqlite3.connect(uri, uri=True, timeout=2)) as connection:
            if prepare:
                prepare(connection)
            yield Sqlite(connection, description)
    except (sqlite3.Error, ValueError) as error:
        name = getattr(error, "sqlite_errorname", "")
        cause = READ_ONLY if "not authorized" in str(error) else _CAUSES.get(name)
        raise (QueryError(cause) if cause else failure(str(error))) from error


class Sqlite(Database):
    columns_query = "PRAGMA table_info(NAME)"

    def __init__(self, connection: sqlite3.Connection, description: str = "") -> None:
        self.connection, self._description = connection, description
        self._read: set[tuple[str, str]] = set()
        deadline = time.monotonic() + MAX_SECONDS
        connection.text_factory = lambda data: data.decode(errors="replace")
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
        connection.set_progress_handler(lambda: time.monotonic() > deadline, 100)
        connection.set_authorizer(self._authorize)

    def select(self, sql: str, limit: int = MAX_ROWS + 1) -> QueryResult:
        try:
            cursor = self.connection.execute(sql)
        except sqlite3.OperationalError as error:
            if str(error).startswith(("no such table", "no such column")):
                raise self.unknown_name(str(error)) from error
            raise
        if cursor.description is None:
            raise QueryError("The query is empty. Send one SELECT statement.")
        return QueryResult([column[0] for column in cursor.description], islice(cursor, limit))

    def columns_read(self, sql: str) -> set[tuple[str, str]]:
        """Each table and column that a query would read. A faulty query is refused here."""
        self._read.clear()
        self.select(f"EXPLAIN {sql}")
        return set(self._read)

    def tables(self) -> dict[str, str]:
        return {self.quoted(name): self._columns(name) for name in self._names("table", "view")}

    def stored_tables(self) -> list[str]:
        return [self.quoted(name) for name in self._names("table")]

    def quoted(self, name: str) -> str:
        return name if is_plain_name(name) else '"' + name.replace('"', '""') + '"'

    def schema(self) -> str:
        fits = 0 < len(self._description) <= MAX_RESULT_CHARACTERS
        return self._description if fits else super().schema()

    def _names(self, *kinds: str) -> list[str]:
        found = self.connection.execute(
            "SELECT name, type FROM sqlite_master WHERE name NOT GLOB 'sqlite_*' ORDER BY name"
        )
        return [name for name, kind in found if kind in kinds]

    def _columns(self, table: str) -> str:
        try:
            found = self.connection.execute("SELECT name, type FROM pragma_table_info(?)", [table])
            return ", ".join(f"{self.quoted(name)} {kind}".strip() for name, kind in found)
        except sqlite3.OperationalError:  # a broken view, or a table that needs an extension
            return "unreadable"

    def _authorize(self, action: int, first: str | None, second: str | None, *_: str | None) -> int:
        """mode=ro alone would still let ATTACH and VACUUM INTO read and create other files."""
        if action == sqlite3.SQLITE_READ:
            self._read.add((str(first).lower(), second or ""))
        allowed = (
            action in _READING
            or (action == sqlite3.SQLITE_PRAGMA and str(first).lower() in _READING_PRAGMAS)
            # SQLite asks this while it opens a virtual table, such as json_each. It writes nothing.
            or (action == sqlite3.SQLITE_UPDATE and first == "sqlite_master")
        )
        return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


@lru_cache(maxsize=1000)
def is_plain_name(name: str) -> bool:
    """Whether a name needs no quotes. Python cannot list SQLite's keywords, so we try it."""
    if not name.isidentifier():
        return False
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            [value] = connection.execute(f'SELECT {name} FROM (SELECT 7 AS "{name}")').fetchone()
        except sqlite3.Error:
            return False
    return bool(value == 7)
