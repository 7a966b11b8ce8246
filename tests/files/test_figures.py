"""A query's figure is right, or the user is told why it may not be."""

import sqlite3
from contextlib import closing

import pytest

from skillgraph.cli.terminal import cautions
from skillgraph.events import Turn
from skillgraph.files.tables import loaded
from skillgraph.files.tables.arithmetic import exact, guarded
from skillgraph.testing import calls
from skillgraph.ui.exchange import Exchange
from skillgraph.ui.transcript import Transcript
from skillgraph.ui.words import words

LEDGER = b"""who,paid,owed,weight,day,serial,shift,zip
Ann,1000000.10,1000000,2 kg,01/02/2026,46054,7:30,00501
Bo,0.20,0.1,900 g,02/03/2026,46090,8:45,10001
"""
COSTS = b"item,amount,rate\n<Rent>,1200,5%\nFood,300,TBD\n<b>All</b>,1500,\n"


def asked(agent_with, sql, data=LEDGER):
    asking = calls("query_table", sql=sql, chart="none", save_as="none")
    return agent_with(asking, "There.").ask("Look", files=[("s.csv", data)])


@pytest.mark.parametrize(
    ("sql", "answer"),
    [
        ("SELECT SUM(paid) - SUM(owed) FROM s", "0.2"),
        ("SELECT SUM(paid - owed) FROM s", "0.2"),
        ("SELECT COUNT(*) FROM s WHERE paid + 0.1 = 0.3", "1"),
        ("SELECT ROUND(1.005, 2) FROM s", "1.01"),
        ("SELECT MAX(date(serial)) FROM s", "2026-03-09"),
        ("SELECT who FROM s WHERE serial >= '2026-03-01'", "Bo"),
        ("SELECT zip FROM s WHERE zip < 1000", "00501"),
        ("SELECT ROUND(SUM((julianday(shift) - julianday('00:00')) * 24), 2) FROM s", "16.25"),
    ],
)
def test_arithmetic_is_exact(agent_with, sql, answer):
    assert asked(agent_with, sql).skill_calls[0].result.split("\n")[1] == answer


@pytest.mark.parametrize(
    ("sql", "column"),
    [
        ("SELECT SUM(weight) FROM s", "weight"),
        ("SELECT paid * weight FROM s", "weight"),
        ("SELECT AVG(CAST(weight AS REAL)) FROM s", "weight"),
        ("SELECT who FROM s WHERE weight > 5", "weight"),
        ("WITH t AS (SELECT weight FROM s) SELECT SUM(weight) OVER () FROM t", "weight"),
        ("SELECT SUM(shift) FROM s", "shift"),
        ("SELECT strftime('%m', day) FROM s", "day"),
    ],
)
def test_arithmetic_over_text_is_an_error_that_names_the_column(agent_with, sql, column):
    [call] = asked(agent_with, sql).skill_calls
    assert call.error and f"The column {column} holds" in call.result


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT w, sum(a), avg(a), total(a), count(*) FROM s GROUP BY 1 ORDER BY sum(a) DESC;",
        "SELECT sum(DISTINCT a), sum(a) FILTER (WHERE w = 'x'), sum(a > 1) FROM s",
        "SELECT sum(a), total(a), avg(a) FROM s WHERE 0",
        "SELECT sum(a) OVER (ORDER BY d ROWS 1 PRECEDING), total(a) OVER () FROM s",
        "SELECT avg(a) OVER (ORDER BY d ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) FROM s",
        "SELECT sum(a) OVER (ROWS BETWEEN CURRENT ROW AND CURRENT ROW EXCLUDE CURRENT ROW) FROM s",
        "SELECT sum(a) FILTER (WHERE 0) OVER (), sum(a) OVER v FROM s WINDOW v AS (ORDER BY d)",
        "SELECT strftime('%Y-%m', d), date(d, '+1 day'), julianday(d) - julianday(d) FROM s",
        "SELECT group_concat(w, '; '), trim(w, 'x'), iif(a > 1, 1, 0), printf('%.2f', a) FROM s",
        "SELECT cast(strftime('%m', d) AS integer) / 2, 7 / 2, -a, a % 2, a - (1 - a) FROM s",
        "SELECT w, a + 1 FROM s UNION ALL SELECT 'T', sum(a) FROM s ORDER BY 2 LIMIT 2 OFFSET 1",
        "SELECT `a` FROM s WHERE w NOT LIKE 'y%' AND d NOT BETWEEN '2026-01-01' AND '2026-01-31'",
        'SELECT "sum(a)" FROM (SELECT sum(a) FROM s) -- a remark',
        "SELECT key, w || ': ' || (a * 2) FROM s, json_each('[1]')",
    ],
)
def test_a_sound_query_means_what_it_means_to_sqlite(sql):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(
            "CREATE TABLE s (w TEXT, a REAL, d TEXT); INSERT INTO s VALUES "
            "('x', 1.5, '2026-01-02'), ('y', 2, '2026-02-03'), ('x', NULL, NULL), "
            "('z', 4, '2026-02-09 10:00:00')"
        )
        expected = database.execute(sql).fetchall()
        with exact(database, print):
            assert database.execute(guarded(sql)).fetchall() == expected


def test_cautions_about_what_a_query_read_reach_every_front_end(agent_with):
    turn = asked(agent_with, "SELECT SUM(amount) FROM s", COSTS)
    said = "s.csv: Rows that sum up other rows are left out: #4 (<b>All</b>, 1500)."
    assert turn.cautions == Turn.from_dict(turn.to_dict()).cautions == (said,)
    assert turn.skill_calls[0].result == f"SUM(amount)\n1500\n{said}"
    assert cautions(turn) == [f"warning: {said}"]
    assert "#4 (&lt;b&gt;All" in Exchange.from_turn(turn).blocks()[-1]
    assert f"> {said}" in Transcript([turn]).markdown("Costs")
    more = asked(agent_with, "SELECT * FROM s", COSTS).cautions
    assert len(more) == 3 and all(words("zh").known(text) != text for text in more)


def test_rows_that_are_left_out_can_still_be_asked(agent_with):
    turn = asked(agent_with, "SELECT item, amount FROM s_left_out", COSTS)
    assert turn.skill_calls[0].result == "item | amount\n<b>All</b> | 1500"


def test_a_table_has_its_rows_whatever_letters_its_name_has(agent_with):
    asking = calls(
        "query_table", sql="SELECT COUNT(*) FROM İzmir".lower(), chart="none", save_as="none"
    )
    turn = agent_with(asking, "Two.").ask("Look", files=[("İzmir.csv", LEDGER)])
    assert turn.skill_calls[0].result == "count(*)\n2"


def test_an_attachment_is_parsed_once(agent_with, monkeypatch):
    parsed, read = [], loaded.read_tables
    monkeypatch.setattr(loaded, "read_tables", lambda *file: parsed.append(file) or read(*file))
    asking = calls("query_table", sql="SELECT * FROM a", chart="none", save_as="none")
    agent = agent_with(asking, "One.", asking, "Two.")
    files = [("a.csv", b"once,n\nx,1\n"), ("b.csv", b"once,n\ny,2\n")]
    for file in files:
        assert agent.ask("Look", "t", files=[file]).skill_calls[0].result.endswith("x | 1")
    assert [name for _, name in parsed] == ["a.csv", "b.csv"]
