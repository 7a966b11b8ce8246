import pytest

from skillgraph import SkillAgent, open_memory
from skillgraph.evaluation import Task, run_task
from skillgraph.skills import Skill, SkillLibrary
from skillgraph.skills.selectors.base import mentions
from skillgraph.testing import ScriptedModel, calls

FILES = {
    "docs/a.txt": "x",
    "secrets.json": "x",
    "a.db": "CREATE TABLE t (n); INSERT INTO t VALUES ('Kettle'), ('Ana'), ('Bo''s'), (12)",
    "b.db": "CREATE TABLE u (m)",
    "c.sqlite": "CREATE TABLE logs (n INTEGER PRIMARY KEY AUTOINCREMENT); "
    "INSERT INTO logs VALUES (1)",
}


def requests(skills, message, *replies):
    model = ScriptedModel(replies=[*replies, "Done."], profile={"max_input_tokens": 8192})
    with open_memory(":memory:") as memory:
        agent = SkillAgent(model, skills=skills, memory=memory)
        assert run_task(agent, Task(id="a", ask=message, files=FILES, says="Done")).passed
    return model.requests


@pytest.mark.parametrize(
    ("message", "hint"),
    [
        ("Read docs/a.txt", ""),
        ("Count the rows in b.db.", "The database has only these tables and columns:\nu(m)"),
        (
            "How many kettles, bananas and bo's in a.db?",
            "The database has only these tables and columns:\nt(n)\n"
            "The request names: t.n = 'Kettle', t.n = 'Bo''s'",
        ),
        (
            "Count the logs in c.sqlite",
            "The database has only these tables and columns:\nlogs(n INTEGER)",
        ),
        ("Count the rows in c.db", ""),
        ("Compare a.db with b.db", ""),
    ],
)
def test_the_database_is_described_before_the_message(message, hint):
    first, second = requests(SkillLibrary(only=["file", "database"]), message, calls("list_dir"))
    note = first.messages[1].text
    assert note.endswith(hint) and ("The database has" in note) == bool(hint)
    assert second.messages[:3] == first.messages


def test_a_hint_that_fails_does_not_end_the_turn(caplog):
    class Tea(Skill):
        patterns = ("tea",)

        def hint(self, message):
            raise OSError("The kettle is gone")

    assert requests([Tea("tea", "Make tea.")], "Some tea?")[0].messages[-1].text == "Some tea?"
    assert "The kettle is gone" in caplog.text


def test_a_request_for_a_program_gets_no_calculator():
    (request,) = requests(SkillLibrary(only=["code", "math"]), "Use Python to work out 12 times 13")
    assert "run_code" in request.tools and "multiply" not in request.tools


@pytest.mark.parametrize(
    ("message", "named"),
    [
        ("Is it raining in the town in docs/a.txt?", {"file": "docs/a.txt"}),
        ("请看docs/a.txt里的城市", {"file": "docs/a.txt"}),
        ("Mira «año.dat», y b.db.", {"file": "año.dat", "database": "b.db"}),
        ("Try docs, example.com, gone.txt, gone.db, .env.local and ../outside.txt", {}),
    ],
)
def test_a_file_that_the_workspace_has_brings_its_skill(message, named, tmp_path, monkeypatch):
    (tmp_path / "in" / "docs").mkdir(parents=True)
    for name in ("docs/a.txt", "año.dat", "b.db", ".env.local", "../outside.txt"):
        (tmp_path / "in" / name).touch()
    monkeypatch.setenv("SKILLGRAPH_WORKSPACE", str(tmp_path / "in"))
    assert mentions(message, SkillLibrary()) == named


def test_a_skill_that_fails_to_recognise_does_not_stop_the_turn(caplog):
    class Broken(Skill):
        def recognise(self, message):
            raise OSError("no index")

    assert len(requests([Broken("broken", "Breaks.")], "Hello")) == 1
    assert "The broken skill's recognise failed" in caplog.text
