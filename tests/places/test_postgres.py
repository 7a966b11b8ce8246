import os
from urllib.parse import urlsplit
from uuid import uuid4

import pytest

from skillgraph.skills.builtin.database_skill import DatabaseSkill
from skillgraph.tools.database import describe_database, query_database

pytestmark = pytest.mark.postgres

PASSWORD = "sample-password"


@pytest.fixture(scope="module")
def server():
    """A new database, its owner's connection, and the URL of a role that is allowed to write."""
    if not (url := os.environ.get("SKILLGRAPH_TEST_DATABASE_URL")):
        pytest.skip("needs Postgres: export SKILLGRAPH_TEST_DATABASE_URL=$(.ci/postgres start)")
    psycopg = pytest.importorskip("psycopg")
    name, parts = f"shop_{uuid4().hex}", urlsplit(url)
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        admin.execute(f"CREATE ROLE {name} LOGIN PASSWORD '{PASSWORD}'")
        with psycopg.connect(url, dbname=name, autocommit=True) as owner:
            owner.execute(
                f"""CREATE TABLE orders (id serial, item text, "Price" numeric(8, 2), day date);
                INSERT INTO orders VALUES (1, '茶', 0.1, '2026-01-02'), (2, 'Cake', 0.2, NULL);
                CREATE TABLE wages (amount int);
                CREATE FUNCTION wipe() RETURNS int LANGUAGE sql
                    AS 'DELETE FROM orders RETURNING 1';
                GRANT ALL ON orders, orders_id_seq TO {name}"""
            )
            yield owner, f"postgresql://{name}:{PASSWORD}@{parts.hostname}:{parts.port}/{name}"
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
        admin.execute(f"DROP ROLE {name}")


@pytest.fixture(autouse=True)
def owner(server, workspace, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_SQL_URL", server[1])
    return server[0]


def test_the_model_hears_of_postgres_and_of_the_tables_that_it_may_read(call):
    schema = 'orders(id integer, item text, "Price" numeric(8,2), day date)'
    assert call(describe_database).text == schema
    skill = DatabaseSkill()
    assert all("Postgres" in each.description for each in [skill, *skill.get_tools()])
    assert skill.hint("Any cake?").endswith(f"{schema}\nThe request names: orders.item = 'Cake'")


@pytest.mark.parametrize(
    ("sql", "result"),
    [
        ('SELECT SUM("Price") FROM orders;', "sum\n0.30"),
        (
            "SELECT item, day FROM orders ORDER BY id DESC",
            "item | day\nCake | NULL\n茶 | 2026-01-02",
        ),
        ("SELECT id, id FROM orders WHERE item LIKE 'C%' -- cake", "id | id\n2 | 2"),
    ],
)
def test_reading_is_allowed(call, sql, result):
    assert call(query_database, sql=sql).text == result


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM orders",
        "WITH gone AS (DELETE FROM orders RETURNING id) SELECT * FROM gone",
        "SELECT 1; COMMIT; DELETE FROM orders",
        "SELECT wipe()",
        "SELECT set_config('transaction_read_only', 'off', true), wipe()",
        "SELECT nextval('orders_id_seq')",
        "SELECT * INTO copied FROM orders",
        "SELECT * FROM wages",
    ],
)
def test_nothing_can_be_changed_even_by_a_role_that_may(owner, refusal, sql):
    refusal(query_database, sql=sql)
    assert owner.execute("SELECT count(*) FROM orders").fetchone() == (2,)


def test_limits(call, refusal, monkeypatch):
    lines = call(query_database, sql="SELECT generate_series(1, 1000000000)").text.splitlines()
    assert lines[-2] == "50" and lines[-1].startswith("[Only the first 50 rows")
    assert len(call(query_database, sql="SELECT repeat('x', 1000000)").text) < 300
    monkeypatch.setattr("skillgraph.tools.database.postgres.MAX_SECONDS", 0.3)
    slow = "SELECT set_config('statement_timeout', '0', false), pg_sleep(20)"
    assert "stopped after" in refusal(query_database, sql=slow)


def test_mistakes_name_the_fix(refusal):
    assert "orders(id integer" in refusal(query_database, sql="SELECT price FROM orders")
    assert "omit path" in refusal(describe_database, path="shop")


@pytest.mark.parametrize("table", ["checkpoint_blobs", "store"])
def test_a_role_that_can_read_what_an_agent_saved_is_not_used(owner, call, table):
    owner.execute("CREATE TABLE store (a int); CREATE TABLE checkpoint_blobs (a int)")
    owner.execute(f"GRANT SELECT ON {table} TO PUBLIC")
    said = call(describe_database).text
    owner.execute("DROP TABLE checkpoint_blobs")
    without_an_agent = call(describe_database).text
    owner.execute("DROP TABLE store")
    assert "saved conversations" in said and "orders(" in without_an_agent


def test_a_superuser_is_not_used(server, refusal, monkeypatch):
    admin = urlsplit(os.environ["SKILLGRAPH_TEST_DATABASE_URL"])
    monkeypatch.setenv("SKILLGRAPH_SQL_URL", admin._replace(path=urlsplit(server[1]).path).geturl())
    assert "superuser" in refusal(describe_database)


@pytest.mark.parametrize("typo", ["x", "%zz"])
def test_no_error_quotes_the_password(server, refusal, monkeypatch, typo):
    url = server[1].replace(PASSWORD, PASSWORD + typo)
    monkeypatch.setenv("SKILLGRAPH_SQL_URL", f"{url}_missing")
    said = refusal(describe_database)
    assert "Cannot connect" in said and PASSWORD not in said
