"""Read-only SQL on Postgres.

Each query is a cursor, which Postgres allows only for one SELECT, in a read-only transaction that
is never committed.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import psycopg
from psycopg import errors

from skillgraph.tools.database.base import (
    MAX_CELL_CHARACTERS,
    MAX_ROWS,
    MAX_SECONDS,
    READ_ONLY,
    TOO_SLOW,
    Database,
    QueryError,
    QueryResult,
    failure,
)

_NUMBER_TYPES = {
    psycopg.postgres.types[name].oid
    for name in ("int2", "int4", "int8", "float4", "float8", "numeric")
}
# Even in a read-only transaction, these roles can reach the server's files or others' sessions.
_IS_PRIVILEGED = """
    SELECT bool_or(rolsuper OR rolreplication OR rolname IN ('pg_read_server_files',
        'pg_write_server_files', 'pg_execute_server_program', 'pg_signal_backend'))
    FROM pg_roles WHERE pg_has_role(session_user, oid, 'MEMBER')"""
# LangGraph keeps every user's messages in these tables, and their files and memories in `store`.
_READS_CONVERSATIONS = """
    SELECT bool_or(has_any_column_privilege(oid, 'SELECT')) FROM pg_class
    WHERE relname IN ('checkpoints', 'checkpoint_blobs', 'checkpoint_writes', 'store')
        AND relnamespace IN (SELECT relnamespace FROM pg_class WHERE relname = 'checkpoint_blobs')
"""
_TABLES = """
    SELECT c.oid::regclass::text, c.relkind IN ('r', 'p'), string_agg(
        quote_ident(attname) || ' ' || format_type(atttypid, atttypmod), ', ' ORDER BY attnum)
    FROM pg_class c
    JOIN pg_namespace n ON n.oid = relnamespace
    JOIN pg_attribute ON attrelid = c.oid AND attnum > 0 AND NOT attisdropped
    WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT relispartition
        AND nspname !~ '^(pg_|information_schema$)' AND has_schema_privilege(n.oid, 'USAGE')
        AND has_column_privilege(c.oid, attnum, 'SELECT')
    GROUP BY c.oid, c.relkind ORDER BY 1"""


@contextmanager
def open_postgres(url: str) -> Iterator["Postgres"]:
    try:
        connection = psycopg.connect(url, connect_timeout=5, client_encoding="utf8")
    except (psycopg.Error, ValueError):
        # The driver's message may quote the URL, or a part of its password.
        raise QueryError(
            "Cannot connect to Postgres. Check that it is running, and that SKILLGRAPH_SQL_URL "
            "works in psql. Its form is postgresql://USER:PASSWORD@HOST/DATABASE."
        ) from None
    with closing(connection):  # `with connection` would commit
        try:
            yield Postgres(connection)
        except errors.ReadOnlySqlTransaction as error:
            raise QueryError(READ_ONLY) from error
        except errors.QueryCanceled as error:
            raise QueryError(TOO_SLOW) from error
        except errors.SyntaxError as error:  # which is also what a cursor makes of a write
            raise QueryError(f"{failure(_message(error))} {READ_ONLY}") from error
        except psycopg.Error as error:
            raise failure(_message(error)) from error


class Postgres(Database):
    columns_query = "information_schema.columns"

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._connection = connection
        connection.read_only = True
        # LOCAL, so that nothing stays behind in a connection that a pooler hands on.
        connection.execute(f"SET LOCAL statement_timeout = {MAX_SECONDS * 1000:.0f}")
        if self._value(_IS_PRIVILEGED):
            raise _unsafe_role("can reach more than the tables, as a superuser can")
        if self._value(_READS_CONVERSATIONS):
            raise _unsafe_role("can read an agent's saved conversations")

    def select(self, sql: str, limit: int = MAX_ROWS + 1) -> QueryResult:
        try:
            # A savepoint, after which the schema can be read even if the query has failed.
            with self._connection.transaction(force_rollback=True):
                return self._fetch(sql.rstrip("; \t\r\n"), limit)
        except (errors.UndefinedTable, errors.UndefinedColumn) as error:
            raise self.unknown_name(_message(error)) from error

    def tables(self) -> dict[str, str]:
        return {name: columns for name, _, columns in self._connection.execute(_TABLES)}

    def stored_tables(self) -> list[str]:
        return [name for name, is_stored, _ in self._connection.execute(_TABLES) if is_stored]

    def quoted(self, name: str) -> str:
        return str(self._value("SELECT quote_ident(%s)", name))

    def _fetch(self, sql: str, limit: int) -> QueryResult:
        with self._connection.cursor(name="query") as cursor:
            # Declaring a cursor runs nothing yet, but checks the query and gives its columns.
            columns = cursor.execute(sql).description or []
            if not columns:
                raise QueryError("The query has no columns. Name some after SELECT.")
            # The server cuts long values, so that a huge one never reaches this process.
            names = [f"c{place}" for place in range(len(columns))]
            values = [
                name
                if column.type_code in _NUMBER_TYPES
                else f"left({name}::text, {2 * MAX_CELL_CHARACTERS})"
                for name, column in zip(names, columns, strict=True)
            ]
            cursor.execute(f"SELECT {', '.join(values)} FROM ({sql}\n) AS q ({', '.join(names)})")
            return QueryResult([column.name for column in columns], cursor.fetchmany(limit))

    def _value(self, sql: str, *parameters: str) -> object:
        [[value]] = self._connection.execute(sql, parameters or None)
        return value


def _message(error: psycopg.Error) -> str:
    return error.diag.message_primary or "the connection to Postgres was lost"


def _unsafe_role(reason: str) -> QueryError:
    return QueryError(
        f"The role in SKILLGRAPH_SQL_URL {reason}, so it is not used. Create a role with only "
        "SELECT on the tables that users may see, and put that one in the URL."
    )
