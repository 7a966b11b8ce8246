from contextlib import closing

import pytest

from skillgraph.memory import StorageError, open_memory

pytestmark = pytest.mark.postgres


def execute(url, statement):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statement)


def test_database_url_chooses_postgres(postgres_url, monkeypatch, scratch_home):
    monkeypatch.setenv("DATABASE_URL", postgres_url.replace("postgresql:", "postgresql+psycopg:"))
    with open_memory() as memory:
        memory.store.put(("notes",), "1", {"n": 1})
    with open_memory(postgres_url) as memory:
        assert memory.store.get(("notes",), "1").value == {"n": 1}
    assert list(scratch_home.iterdir()) == []


def test_a_newer_format_is_refused(postgres_url):
    open_memory(postgres_url).close()
    execute(postgres_url, "UPDATE skillgraph_format SET version = 99")
    with pytest.raises(StorageError, match=r"'test_\w+' on .* newer Skillgraph \(format 99"):
        open_memory(postgres_url)


def test_a_read_only_database_is_refused(postgres_url):
    name = postgres_url.rpartition("/")[2]
    execute(postgres_url, f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    with pytest.raises(StorageError, match=f"{name}.* is read-only"):
        open_memory(postgres_url)


def test_a_missing_database_is_named(postgres_url):
    with pytest.raises(StorageError, match=r"_gone.*does not exist.*DATABASE_URL"):
        open_memory(f"{postgres_url}_gone")


def test_dropped_connections_are_made_again(postgres_url):
    with open_memory(postgres_url) as memory:
        memory.store.put(("notes",), "1", {"n": 1})
        execute(
            postgres_url,
            "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()",
        )
        assert memory.store.get(("notes",), "1").value == {"n": 1}
        with closing(memory.locks.join("t")) as ticket:
            assert ticket.try_enter()
