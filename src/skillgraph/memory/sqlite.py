"""Memory in one SQLite file, through LangGraph's SqliteSaver and SqliteStore."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from langchain_core.embeddings import Embeddings
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.store.base import Op, PutOp, Result
from langgraph.store.sqlite import SqliteStore

from skillgraph.memory.base import (
    FORMAT_VERSION,
    Embedder,
    GuardedStore,
    Memory,
    StorageError,
    ThreadedSaver,
    check_format,
)
from skillgraph.memory.locks import POLL_SECONDS, FileLocks, ThreadLocks
from skillgraph.memory.serializer import LenientSerializer

APPLICATION_ID = int.from_bytes(b"SkGr")
BUSY_SECONDS = 10.0

_DAMAGED = (
    "is damaged, or is not a SQLite database",
    "Restore it from a backup, or move it away to start afresh.",
)
_READ_ONLY = (
    "is read-only",
    "Make the file and its folder writable, or point SKILLGRAPH_HOME elsewhere.",
)
_CAUSES = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_BUSY: ("is locked by another program", "Close that program and try again."),
    sqlite3.SQLITE_FULL: ("cannot grow: the disk is full", "Free some space and try again."),
}

_DELETE_OLD = """
    DELETE FROM {table} WHERE thread_id = :thread AND checkpoint_id < (
        SELECT MAX(checkpoint_id) FROM checkpoints AS latest
        WHERE latest.thread_id = :thread AND latest.checkpoint_ns = {table}.checkpoint_ns
    )
"""


def _refusal(database: object, cause: str, fix: str) -> StorageError:
    return StorageError(f"{database} {cause}. It was left as it is. {fix}")


@contextmanager
def _explained(database: object) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, ValueError) as raised:
        error = raised.__cause__ or raised  # SqliteStore wraps a failed read in a ValueError
        if not isinstance(error, sqlite3.Error):
            raise
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        unknown = (f"cannot be used ({error})", "Check the path, and the file's permissions.")
        raise _refusal(database, *_CAUSES.get(primary_code, unknown)) from error


def _empty_log(connection: sqlite3.Connection) -> bool:
    """The write-ahead log keeps old pages, deleted text and all. False if it is being read."""
    connection.execute("PRAGMA busy_timeout = 0")  # or every thread would wait with this one
    try:
        return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")


class _Saver(ThreadedSaver, SqliteSaver):
    database = ""

    @contextmanager
    def cursor(self, transaction: bool = True) -> Iterator[sqlite3.Cursor]:
        with _explained(self.database), super().cursor(transaction) as cursor:
            yield cursor

    def delete_thread(self, thread_id: str) -> None:
        super().delete_thread(thread_id)
        with self.cursor(transaction=False):
            _empty_log(self.conn)

    def prune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        """Keep each thread's last checkpoint, as PostgresSaver does. SqliteSaver lacks this."""
        if strategy not in ("keep_latest", "delete") or isinstance(thread_ids, str):
            raise ValueError("prune takes a list of thread ids, and 'keep_latest' or 'delete'.")
        for thread_id in thread_ids:
            if strategy == "delete":
                self.delete_thread(thread_id)
                continue
            with self.cursor() as cursor:
                cursor.execute(
                    "SELECT 1 FROM checkpoints WHERE thread_id = ? AND instr(metadata, ?) LIMIT 1",
                    (thread_id, b'"counters_since_delta_snapshot"'),
                )
                if cursor.fetchone():
                    raise NotImplementedError(
                        f"Thread {thread_id!r} has a DeltaChannel, which needs old checkpoints."
                    )
                for table in ("writes", "checkpoints"):
                    cursor.execute(_DELETE_OLD.format(table=table), {"thread": thread_id})

    def list(self, config: RunnableConfig | None, **options: Any) -> Iterator[CheckpointTuple]:
        # Read to the end first: a half-used iterator would keep the connection locked.
        yield from tuple(super().list(config, **options))


class _Store(GuardedStore, SqliteStore):
    """SqliteStore's vector search, with the one SQL function that it needs written in Python.

    The stock store loads sqlite-vec for that function, and many Python builds cannot load
    extensions. The tables are the same either way.
    """

    def __init__(self, connection: sqlite3.Connection, database: str, embedder: Embedder) -> None:
        index: Any = {"embed": embedder, "text_fields": ["text"]}
        SqliteStore.__init__(self, connection, index=index)
        connection.create_function("vec_distance_cosine", 2, _cosine_distance, deterministic=True)
        self.database, self.embedder = database, embedder
        self.explained = lambda: _explained(database)

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        results = super().batch(ops := list(ops))
        if any(isinstance(op, PutOp) and op.value is None for op in ops):
            with self.lock, self.explained():
                _empty_log(self.conn)
        return results

    def setup(self) -> None:
        if self.is_setup:
            return
        SqliteStore(self.conn).setup()  # with no index, so that it loads no extension
        self.conn.execute("CREATE TABLE IF NOT EXISTS vector_migrations (v INTEGER PRIMARY KEY)")
        (done,) = self.conn.execute("SELECT COUNT(*) FROM vector_migrations").fetchone()
        for version, script in enumerate(self.VECTOR_MIGRATIONS[done:], start=done):
            self.conn.executescript(f"{script}; INSERT INTO vector_migrations VALUES ({version})")
        self.is_setup = True


def _cosine_distance(first: bytes, second: bytes) -> float:
    a, b = np.frombuffer(first, np.float32), np.frombuffer(second, np.float32)
    lengths = float(np.linalg.norm(a) * np.linalg.norm(b))
    return 1.0 - float(a @ b) / lengths if lengths else 1.0


class SqliteMemory(Memory):
    """`path` is the file, or None for a database that lasts as long as this object."""

    def __init__(self, path: Path | None, embeddings: Embeddings | None = None) -> None:
        self._embedder = Embedder(embeddings)
        if path is None:
            self.locks = ThreadLocks(None)
            self._connect(":memory:")
            return
        path = path.expanduser().resolve()
        lock_folder = path.with_name(f"{path.name}-locks")
        self.locks = ThreadLocks(FileLocks(lock_folder))
        if path.is_dir():
            raise _refusal(path, "is a folder", "Name a file, such as memory.db.")
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not all(os.access(p, os.W_OK) for p in (path, path.parent) if p.exists()):
                raise _refusal(path, *_READ_ONLY)
            with FileLock(lock_folder / "setup.lock"), _explained(path):
                if not path.exists() or path.stat().st_size == 0:
                    self._create(path)
                _inspect(path)
                self._connect(str(path))
        except OSError as error:
            cause = f"cannot be opened ({error.strerror})"
            raise _refusal(path, cause, "Check the path, and its folder's permissions.") from error

    def erase_deleted(self) -> None:
        with self._lock, self.store.explained():
            # `secure_delete` misses the copies that a row leaves when it moves between pages.
            self._connection.execute("VACUUM")
        deadline = time.monotonic() + BUSY_SECONDS
        while time.monotonic() < deadline:
            with self._lock, self.store.explained():
                if _empty_log(self._connection):
                    return
            time.sleep(POLL_SECONDS)
        raise StorageError(
            f"It is deleted, but another program is reading {self.store.database}, so its text is "
            "still in that file or its log. Close that program, and delete it again."
        )

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _create(self, path: Path) -> None:
        """Build the file under another name, so that a kill never leaves half of the tables."""
        draft = path.with_name(f"{path.name}-new")
        # The log of a file that was deleted must not be replayed into the new one.
        for leftover in ("new", "new-wal", "new-shm", "wal", "shm"):
            path.with_name(f"{path.name}-{leftover}").unlink(missing_ok=True)
        draft.touch(mode=0o600)  # conversations are private
        self._connect(str(draft))
        self._connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        self._connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        self.close()
        draft.replace(path)

    def _connect(self, database: str) -> None:
        connection = sqlite3.connect(
            database, timeout=BUSY_SECONDS, check_same_thread=False, isolation_level="IMMEDIATE"
        )
        # With a write-ahead log, NORMAL survives any kill without waiting for the disk each time.
        connection.executescript(
            "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
        saver = _Saver(connection, serde=LenientSerializer())
        store = _Store(connection, database, self._embedder)
        saver.database = database
        saver.setup()
        store.setup()
        connection.commit()
        self._lock = saver.lock = store.lock = threading.Lock()
        self._connection, self.checkpointer, self.store = connection, saver, store


def _inspect(path: Path) -> None:
    """Refuse a file that cannot be used, before anything writes to it."""
    with closing(sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)) as connection:
        if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise _refusal(path, "is another program's database", "Name a file of its own.")
        check_format(str(path), connection.execute("PRAGMA user_version").fetchone()[0])
        if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise _refusal(path, *_DAMAGED)
        # A write that is taken back shows whether the file is locked or read-only.
        connection.executescript("BEGIN IMMEDIATE; DELETE FROM store WHERE 0; ROLLBACK")
