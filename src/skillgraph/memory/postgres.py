"""Memory in Postgres with pgvector, through LangGraph's PostgresSaver and PostgresStore."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from langchain_core.embeddings import Embeddings
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.store.postgres import PostgresStore
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import DictRow, dict_row
from psycopg_pool import ConnectionPool

from skillgraph.memory.base import (
    FORMAT_VERSION,
    Embedder,
    GuardedStore,
    Memory,
    StorageError,
    ThreadedSaver,
    check_format,
)
from skillgraph.memory.locks import POLL_SECONDS, ThreadLocks
from skillgraph.memory.serializer import LenientSerializer

Connection = psycopg.Connection[DictRow]

_OPTIONS: dict[str, Any] = {"autocommit": True, "row_factory": dict_row, "connect_timeout": 10}
_SETUP_LOCK = -int.from_bytes(b"SkGr")  # the keys of threads are positive
_READ_ONLY = "Use a server and a role that can write."


@contextmanager
def _explained(database: str) -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        fix = "Check DATABASE_URL, that the server runs, and that the role may create tables."
        if isinstance(error, psycopg.errors.ReadOnlySqlTransaction):
            fix = _READ_ONLY
        elif 'extension "vector"' in cause:
            fix = "Install pgvector, and run CREATE EXTENSION vector in it as an administrator."
        raise StorageError(f"{database} cannot be used: {cause}. {fix}") from error


def _describe(url: str) -> str:
    """Name the database without its password."""
    malformed = StorageError(
        "The Postgres URL is malformed. Write postgresql://user:password@host:5432/name, with "
        "any @ / % or space in the password percent-encoded."
    )
    try:
        parts = conninfo_to_dict(url)
    except psycopg.Error:
        raise malformed from None  # its message may quote the password
    # An unescaped @ or / in a password spills the rest of it into these parts.
    if "@" in f"{parts.get('host')}{parts.get('port')}{parts.get('dbname')}":
        raise malformed
    return f"The Postgres database {parts.get('dbname', '')!r} on {parts.get('host', 'localhost')}"


class _Saver(ThreadedSaver, PostgresSaver):
    database = ""

    @contextmanager
    def _cursor(self, *, pipeline: bool = False) -> Iterator[psycopg.Cursor[DictRow]]:
        with _explained(self.database), super()._cursor(pipeline=pipeline) as cursor:
            yield cursor


class _Store(GuardedStore, PostgresStore):
    def __init__(self, connection: Any, database: str, embedder: Embedder) -> None:
        # Exact search: one user's items are few, and an approximate index, which is filtered by
        # user only afterwards, would miss some. `_set_up` lifts the limit that "dims" sets.
        index: Any = {
            "embed": embedder,
            "fields": ["text"],
            "dims": 1,
            "ann_index_config": {"kind": "flat"},
        }
        PostgresStore.__init__(self, connection, index=index)
        self.database, self.embedder = database, embedder
        self.explained = lambda: _explained(database)


class _AdvisoryLocks:
    """All of a process's locks, on one connection. The server frees them when it drops."""

    def __init__(self, url: str, database: str) -> None:
        self._url, self._database = url, database
        self._guard = threading.Lock()
        self.connection: Connection = Connection.connect(url, **_OPTIONS)

    def try_lock(self, key: int) -> bool:
        with self._guard, _explained(self._database):
            try:
                return bool(self._value("SELECT pg_try_advisory_lock(%s) AS value", key))
            except psycopg.OperationalError:  # the server was restarted
                self.connection = Connection.connect(self._url, **_OPTIONS)
                return bool(self._value("SELECT pg_try_advisory_lock(%s) AS value", key))

    def unlock(self, key: int) -> None:
        with self._guard, suppress(psycopg.OperationalError):
            self._value("SELECT pg_advisory_unlock(%s) AS value", key)

    def _value(self, query: str, key: int) -> Any:
        return self.connection.execute(query, [key]).fetchall()[0]["value"]


class PostgresMemory(Memory):
    def __init__(self, url: str, embeddings: Embeddings | None = None) -> None:
        database, embedder = _describe(url), Embedder(embeddings)
        with _explained(database):
            self._advisory = _AdvisoryLocks(url, database)
            try:
                # Poll: CREATE INDEX CONCURRENTLY would deadlock with a session blocked on a lock.
                while not self._advisory.try_lock(_SETUP_LOCK):
                    time.sleep(POLL_SECONDS)
                _set_up(self._advisory.connection, database, embedder)
                self._advisory.unlock(_SETUP_LOCK)
            except BaseException:
                self._advisory.connection.close()
                raise
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            url,
            kwargs=_OPTIONS,
            min_size=1,
            max_size=4,
            timeout=15,
            check=ConnectionPool.check_connection,
            open=True,
        )
        saver = _Saver(self._pool, serde=LenientSerializer())
        saver.database = database
        self.checkpointer = saver
        self.store = _Store(self._pool, database, embedder)
        self.locks = ThreadLocks(self._advisory)

    def erase_deleted(self) -> None:
        """The server's own vacuum does that."""

    def close(self) -> None:
        self._pool.close()
        self._advisory.connection.close()


def _set_up(connection: Connection, database: str, embedder: Embedder) -> None:
    (server,) = connection.execute(
        "SELECT to_regclass('skillgraph_format') IS NOT NULL AS known,"
        " current_setting('transaction_read_only')::bool AS read_only"
    ).fetchall()
    if server["read_only"]:
        raise StorageError(f"{database} is read-only. {_READ_ONLY}")
    if server["known"]:
        (row,) = connection.execute("SELECT version FROM skillgraph_format").fetchall()
        check_format(database, row["version"])
    PostgresSaver(connection).setup()
    _Store(connection, database, embedder).setup()
    if not server["known"]:
        with connection.transaction():
            # Vectors of any length, so that another embedding model needs only a reindex.
            connection.execute("ALTER TABLE store_vectors ALTER COLUMN embedding TYPE vector")
            connection.execute("CREATE TABLE skillgraph_format (version integer NOT NULL)")
            connection.execute("INSERT INTO skillgraph_format VALUES (%s)", [FORMAT_VERSION])
