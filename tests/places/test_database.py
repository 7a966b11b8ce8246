import sqlite3
from contextlib import closing

import pytest

from skillgraph.context import TurnContext
from skillgraph.tools.database import describe_database, query_database, sqlite

COUNTING = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "


@pytest.fixture
def shop(workspace):
    file = workspace / "shop #1.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(
            """CREATE TABLE orders (item TEXT, "unit price" REAL, photo BLOB);
            INSERT INTO orders VALUES ('茶', 0.1, x'0001'), ('cake', 0.2, NULL);"""
        )
    return file


def test_the_only_database_needs_no_name(shop, call):
    assert call(describe_database).text == 'orders(item TEXT, "unit price" REAL, photo BLOB)'
    assert call(query_database, sql="SELECT * FROM orders;").text == (
        "item | unit price | photo\n茶 | 0.1 | <2 bytes>\ncake | 0.2 | NULL"
    )


@pytest.mark.parametrize(
    ("sql", "last_line"),
    [
        ('SELECT SUM("unit price") FROM orders', "0.3"),
        ("SELECT item FROM orders WHERE 0", "(no rows)"),
        ("SELECT value FROM json_each('[7]')", "7"),
        ("SELECT 'DROP TABLE orders'", "DROP TABLE orders"),
        ("PRAGMA table_info(orders)", "2 | photo | BLOB | 0 | NULL | 0"),
    ],
)
def test_reading_is_allowed(shop, call, sql, last_line):
    assert call(query_database, sql=sql).text.splitlines()[-1] == last_line


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM orders",
        "WITH x AS (SELECT 1) UPDATE orders SET item = 'x'",
        "DROP TABLE orders",
        "CREATE TEMP TABLE t (a)",
        "UPDATE sqlite_master SET sql = ''",
        "PRAGMA journal_mode = WAL",
        "ATTACH '{other}' AS other",
        "VACUUM INTO '{other}'",
        "SELECT 1; DELETE FROM orders",
    ],
)
def test_nothing_can_be_changed(shop, refusal, sql):
    before = shop.read_bytes()
    refusal(query_database, sql=sql.format(other=shop.with_name("other.db")))
    assert shop.read_bytes() == before
    assert list(shop.parent.iterdir()) == [shop]


def test_limits(shop, call, refusal, monkeypatch):
    lines = call(query_database, sql=COUNTING + "SELECT i FROM n").text.splitlines()
    assert lines[-2] == "50"
    assert lines[-1].startswith("[Only the first 50 rows")
    wide = call(query_database, sql=COUNTING + "SELECT hex(zeroblob(999)) AS a FROM n").text
    assert len(wide) < 4200
    assert "too big" in refusal(query_database, sql="SELECT zeroblob(1e9)")
    monkeypatch.setattr(sqlite, "MAX_SECONDS", 0.05)
    assert "stopped after" in refusal(query_database, sql=COUNTING + "SELECT COUNT(*) FROM n")


def test_mistakes_name_the_fix(shop, workspace, refusal):
    assert "orders(item TEXT" in refusal(query_database, sql="SELECT * FROM sales")
    assert "syntax error" in refusal(query_database, sql="SELEKT 1")
    assert "empty" in refusal(query_database, sql="-- nothing")
    assert "one of: shop #1.db" in refusal(describe_database, path="store.db")
    (workspace / "fake.db").write_text("not a database at all" * 20)
    assert "one of: fake.db, shop #1.db" in refusal(describe_database)
    assert "not a SQLite database" in refusal(describe_database, path="fake.db")


def test_another_users_database_is_out_of_reach(shop, tmp_path, refusal):
    (tmp_path / "bob").mkdir()
    bob = TurnContext(workspace=tmp_path / "bob")
    assert "Put a SQLite file" in refusal(describe_database, bob)
    assert "outside the workspace" in refusal(describe_database, bob, path=str(shop))
