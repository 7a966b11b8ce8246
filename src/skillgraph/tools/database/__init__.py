"""Read-only SQL on a SQLite file in the workspace, or on the Postgres of SKILLGRAPH_SQL_URL."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path

from skillgraph.errors import extra
from skillgraph.services.base import shorten
from skillgraph.settings import settings
from skillgraph.tools.base import read_only_tool
from skillgraph.tools.database.base import Database, QueryError, as_text
from skillgraph.tools.database.sqlite import open_sqlite
from skillgraph.tools.workspace import Workspace, WorkspaceError

_ROWS_SEARCHED = 2_000
_SUFFIXES = (".db", ".sqlite", ".sqlite3", ".db3")


@read_only_tool
def describe_database(path: str = "") -> str:
    """List a SQLite file's tables and columns. Omit path if the user named no file."""
    with _open(path) as database:
        return database.schema()


@read_only_tool
def query_database(sql: str, path: str = "") -> str:
    """Run one SQL SELECT on a SQLite file."""
    with _open(path) as database:
        return as_text(database.select(sql))


def is_database(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES)


def values_in(message: str, path: str = "") -> list[str]:
    """Conditions such as `orders.customer = 'Ana'`, for the stored texts that a message has."""
    said, found = message.casefold(), []
    with _open(path) as database:
        for table in database.stored_tables():
            columns, rows = database.select(f"SELECT * FROM {table}", _ROWS_SEARCHED)
            found += [
                f"{table}.{database.quoted(column)} = '" + value.replace("'", "''") + "'"
                for row in rows
                for column, value in zip(columns, row, strict=True)
                if isinstance(value, str) and _is_said(value, said)
            ]
    return list(dict.fromkeys(found))


def _is_said(value: str, said: str) -> bool:
    if not 3 <= len(value) <= 60 or (value := value.casefold()) not in said:
        return False
    return bool(re.search(rf"(?<![a-z0-9]){re.escape(value)}(e?s)?(?![a-z0-9])", said))


def _open(path: str) -> AbstractContextManager[Database]:
    """The model can name only a file. Which server is asked is the owner's choice."""
    if (url := settings().sql_url) and not path.strip():
        with extra("postgres", "Reading Postgres"):
            from skillgraph.tools.database.postgres import open_postgres
        return open_postgres(url)
    try:
        return open_sqlite(f"{_find(Workspace.current(), path).as_uri()}?mode=ro")
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise QueryError(f"Cannot open {shorten(path, 80)!r}: {cause}.") from error


def _find(workspace: Workspace, path: str) -> Path:
    """The named file or, if none is named, the workspace's only database."""
    if path.strip() and (file := workspace.locate(path)).is_file():
        return file
    found = sorted(_databases(workspace))
    if len(found) == 1 and not path.strip():
        return workspace.locate(found[0])
    problem = f"There is no file {shorten(path, 80)!r}." if path.strip() else "No file was named."
    if settings().sql_url:
        raise WorkspaceError(f"{problem} For the Postgres database, omit path.")
    if not found:
        raise WorkspaceError(f"{problem} Put a SQLite file (.db or .sqlite) in the workspace.")
    raise WorkspaceError(f"{problem} Set path to one of: {shorten(', '.join(found), 400)}")


def _databases(workspace: Workspace) -> Iterator[str]:
    for file in (*workspace.root.glob("*"), *workspace.root.glob("[!.]*/*")):
        try:
            if is_database(file.name) and workspace.locate(str(file)).is_file():
                yield workspace.name(file)
        except WorkspaceError:
            continue
