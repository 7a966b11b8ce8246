"""What every kind of database has in common: the limits, and how results reach the model."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from skillgraph.errors import SkillgraphError
from skillgraph.services.base import shorten

MAX_ROWS = 50
MAX_SECONDS = 5.0
MAX_CELL_CHARACTERS = 200
MAX_RESULT_CHARACTERS = 4_000

READ_ONLY = "The database is read-only. Send one SELECT statement."
TOO_SLOW = f"The query was stopped after {MAX_SECONDS:g} s. Ask for less."


class QueryError(SkillgraphError):
    """A query was refused, was wrong or took too long."""


class QueryResult(NamedTuple):
    columns: list[str]
    rows: Iterable[Sequence[Any]]


class Database(ABC):
    """A connection for the model's SQL. The database itself refuses whatever is not a read."""

    columns_query: str
    """How the model can list one table's columns, if the whole schema is too long to show."""

    @abstractmethod
    def select(self, sql: str, limit: int = MAX_ROWS + 1) -> QueryResult:
        """The first `limit` rows. One more than is shown tells `as_text` that there are more."""

    @abstractmethod
    def tables(self) -> dict[str, str]:
        """The columns of each table and view, with every name as a query must write it."""

    @abstractmethod
    def stored_tables(self) -> list[str]:
        """The tables without the views, which may be slow to read."""

    @abstractmethod
    def quoted(self, name: str) -> str:
        """A name as a query must write it."""

    def schema(self) -> str:
        tables = self.tables()
        text = "\n".join(f"{name}({columns})" for name, columns in tables.items())
        if len(text) <= MAX_RESULT_CHARACTERS:
            return text or "The database has no tables."
        names = shorten(", ".join(tables), MAX_RESULT_CHARACTERS)
        return f"Tables: {names}\nFor a table's columns, query {self.columns_query}."

    def unknown_name(self, message: str) -> QueryError:
        """With the real names in the error, a model that guessed can mend its query."""
        return QueryError(f"{shorten(message, 100)}. Use:\n{self.schema()}")


def failure(message: str) -> QueryError:
    return QueryError(f"The query failed: {shorten(message, 200).rstrip('.')}.")


def as_text(result: QueryResult) -> str:
    lines = [_line(result.columns)]
    for row in result.rows:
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
    if isinstance(value, Decimal):
        value = f"{value:f}"
    return "NULL" if value is None else shorten(str(value), MAX_CELL_CHARACTERS)
