"""A LangGraph checkpointer and store from one URL."""

from pathlib import Path

from langchain_core.embeddings import Embeddings

from skillgraph.memory.base import Memory, StorageError, namespace
from skillgraph.memory.sqlite import SqliteMemory
from skillgraph.memory.threads import ThreadInfo, Threads
from skillgraph.settings import settings, sqlite_file

__all__ = ["Memory", "StorageError", "ThreadInfo", "Threads", "namespace", "open_memory"]


def open_memory(url: str | Path | None = None, *, embeddings: Embeddings | None = None) -> Memory:
    """Open a database, and set it up if it is new.

    `url` is a path, `sqlite:///path`, `postgresql://...` or `:memory:`. Without one, it is
    DATABASE_URL, or else memory.db in SKILLGRAPH_HOME. `embeddings` replaces the local model
    that serves `store.search(query=...)`.
    """
    if not url:
        config = settings()
        url = config.database_file or config.database_url or config.home / "memory.db"
    if isinstance(url, Path):
        return SqliteMemory(url, embeddings)
    url = url.strip()
    if url in (":memory:", "sqlite:///:memory:"):
        return SqliteMemory(None, embeddings)
    if file := sqlite_file(url):
        return SqliteMemory(Path(file), embeddings)
    scheme, separator, rest = url.partition("://")
    if not separator:
        raise StorageError("Write the database as a URL: postgresql://user:password@host/name.")
    scheme = scheme.lower().partition("+")[0]  # SQLAlchemy's URLs add a driver: postgresql+psycopg
    if scheme in ("postgres", "postgresql"):
        return _open_postgres(f"postgresql://{rest}", embeddings)
    raise StorageError(
        f"Cannot use this {scheme}:// database URL. Give postgresql://user:password@host/name or "
        "sqlite:///path/to/file.db, or unset DATABASE_URL."
    )


def _open_postgres(url: str, embeddings: Embeddings | None) -> Memory:
    try:
        from skillgraph.memory.postgres import PostgresMemory
    except ImportError as error:
        raise StorageError(
            "Postgres needs the `postgres` extra: "
            'pip install langgraph-checkpoint-postgres "psycopg[binary,pool]"'
        ) from error
    return PostgresMemory(url, embeddings)
