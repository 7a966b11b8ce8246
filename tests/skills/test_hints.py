import pytest

from skillgraph import SkillAgent, open_memory
from skillgraph.evaluation import Task, run_task
from skillgraph.skills import Skill, SkillLibrary
from skillgraph.testing import ScriptedModel, calls

FILES = {
    "docs/a.txt": "x",
    "secrets.json": "x",
    "a.db": "CREATE TABLE t (n); INSERT INTO t VALUES ('Kettle'), ('Ana'), ('Bo''s'), (12)",
    "b.db": "CREATE TABLE u (m)",
    "c.sqlite": "CREATE TABLE logs (n INTEGER PRIMARY KEY AUTOINCREMENT); "
    "INSERT INTO logs VALUES (1)",
}


class SmallModel(ScriptedModel):
    model_name: str = "SmolLM3-3B"


def requests(skills, message, *replies, kind=ScriptedModel):
    model = kind(replies=[*replies, "Done."], profile={"max_input_tokens": 8192})
    with open_memory(":memory:") as memory:
        agent = SkillAgent(model, skills=skills, memory=memory)
        assert run_task(agent, Task(id="a", ask=message, files=FILES, says="Done")).passed
    return model.requests


@pytest.mark.parametrize(
    ("message", "hint"),
    [
        ("Read docs/a.txt", ""),
        ("Count the rows in b.db.", "(The database has only these tables and columns:\nu(m))"),
        (
            "How many kettles, bananas and bo's in a.db?",
            "(The database has only these tables and columns:\nt(n)\n"
            "The request names: t.n = 'Kettle', t.n = 'Bo''s')",
        ),
        (
            "Count the logs in c.sqlite",
            "(The database has only these tables and columns:\nlogs(n INTEGER))",
        ),
        ("Count the rows in c.db", ""),
        ("Compare a.db with b.db", ""),
    ],
)
def test_the_first_request_alone_describes_the_database(message, hint):
    first, second = requests(SkillLibrary(only=["file", "database"]), message, calls("list_dir"))
    assert first.messages[1].text == f"{message}\n\n{hint}".strip()
    assert second.messages[1].text == message


def test_a_hint_that_fails_does_not_end_the_turn(caplog):
    class Tea(Skill):
        patterns = ("tea",)

        def hint(self, message):
            raise OSError("The kettle is gone")

    assert requests([Tea("tea", "Make tea.")], "Some tea?")[0].messages[1].text == "Some tea?"
    assert "The kettle is gone" in caplog.text


def test_beside_the_code_skill_a_small_model_is_offered_no_other():
    library = SkillLibrary(only=["code", "maps"])
    assert requests(library, "Run this Python code and tell me what it prints")[0].tools == [
        "run_code"
    ]


def test_a_request_for_a_program_gets_no_calculator():
    message = "Use Python to work out 12 times 13"
    (request,) = requests(SkillLibrary(only=["code", "math"]), message)
    assert (request.tools, request.messages[1].text) == (["run_code"], message)
    (request,) = requests(SkillLibrary(only=["code", "math"]), message, kind=SmallModel)
    assert request.messages[1].text == f"{message}\n\n(Reply with a short Python program.)"
