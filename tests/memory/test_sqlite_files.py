"""A file that cannot be used is named with its cause, and is left as it is."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from skillgraph.memory import StorageError, open_memory


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "my notes #1.db"
    with open_memory(path) as memory:
        for number in range(40):
            memory.store.put(("notes",), str(number), {"words": "word " * 200})
    return path


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(statement)


def overwrite(path, offset, data):
    content = path.read_bytes()
    path.write_bytes(content[:offset] + data + content[offset + len(data) :])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Dear diary, " * 20), "not a SQLite database"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: overwrite(path, 4096 * 15, b"\xff" * 8192), "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 2"), "newer Skillgraph"),
        (lambda path: run_sql(path, "PRAGMA application_id = 0"), "another program's"),
        (lambda path: overwrite(path, 18, b"\x03"), "read-only"),  # the header's write version
    ],
)
def test_an_unusable_file_is_refused_and_kept(path, spoil, cause):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause) as raised:
        open_memory(path)
    assert str(path) in str(raised.value)
    assert path.read_bytes() == before


def test_a_file_without_write_permission_is_refused(path, workers):
    with tempfile.TemporaryDirectory() as name:  # tmp_path is closed to other accounts
        folder = Path(name)
        folder.chmod(0o777)
        copy = Path(shutil.copy(path, folder)).resolve()
        copy.chmod(0o444)
        workers.wait(workers.start("open_unprivileged", copy, folder / "log"))
        assert (folder / "log").read_text().startswith(f"StorageError: {copy} is read-only")
        assert copy.read_bytes() == path.read_bytes()


def test_a_lock_is_reported_at_opening_and_later(path, monkeypatch):
    monkeypatch.setattr("skillgraph.memory.sqlite.BUSY_SECONDS", 0.01)
    with open_memory(path) as memory:
        with closing(sqlite3.connect(path, isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            for use in (
                lambda: open_memory(path),
                lambda: memory.store.delete(("notes",), "1"),
                lambda: memory.checkpointer.delete_thread("t"),
            ):
                with pytest.raises(StorageError, match=r"#1\.db is locked by another program"):
                    use()
        memory.store.delete(("notes",), "1")
        assert memory.store.get(("notes",), "1") is None


def test_a_path_that_cannot_be_a_file_is_refused(path):
    with pytest.raises(StorageError, match="is a folder"):
        open_memory(path.parent)
    with pytest.raises(StorageError, match="cannot be opened"):
        open_memory(path / "below a file.db")


def test_the_default_file_is_in_the_home_and_may_start_empty(scratch_home):
    (scratch_home / "memory.db").touch()
    (scratch_home / "memory.db-new").write_text("left by a kill")
    with open_memory() as memory:
        memory.store.put(("notes",), "1", {"n": 1})
    with open_memory(str(scratch_home / "memory.db")) as memory:
        assert memory.store.get(("notes",), "1").value == {"n": 1}


def test_deleted_text_leaves_the_file(path):
    with open_memory(path) as memory:
        memory.store.put(("notes",), "secret", {"words": "swordfish"})
    assert b"swordfish" in path.read_bytes()
    with open_memory(path) as memory:
        memory.store.delete(("notes",), "secret")
    assert b"swordfish" not in path.read_bytes()
