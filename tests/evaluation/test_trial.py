import pytest
from langchain_core.messages import AIMessage
from langchain_core.tools import tool

from skillgraph import SkillAgent, open_memory
from skillgraph.agent import AgentError
from skillgraph.evaluation import Task, TaskError, run_task
from skillgraph.memory.facts import Facts
from skillgraph.models import ModelError
from skillgraph.models.errors import BAD_REPLIES
from skillgraph.skills import Selection, Selector, Skill, SkillLibrary
from skillgraph.testing import ScriptedModel, calls

REFUSED = (
    "write_file was refused with {'path': 'kept.txt', 'content': 'tofu'}: "
    "the task does not expect that call"
)


class Everything(Selector):
    def select(self, message, skills, history=()):
        return Selection({skill.name: "all" for skill in skills})


@pytest.fixture
def agent():
    library = SkillLibrary(only=["file", "database", "memory"])
    with open_memory(":memory:") as memory:
        yield lambda *replies: SkillAgent(
            ScriptedModel(replies=replies),
            skills=library,
            selector=Everything(),
            memory=memory,
            max_model_calls=3,
        )


def repeat_result(messages):
    return messages[-1].text


def test_the_last_reply_is_judged_and_a_database_is_built(agent):
    sql = "CREATE TABLE t (n); INSERT INTO t VALUES (42);"
    task = Task(
        id="a", ask=["Hi", "Go"], files={"a.db": sql}, says=["42", "cake"], never="hello|42"
    )
    query = calls("query_database", sql="SELECT n FROM t")
    result = run_task(agent("Hello, cake.", query, repeat_result), task)
    assert result.problems == ("the reply lacks 'cake'", "the reply has 'hello|42'")
    assert (result.passed, result.model_calls, len(result.seconds)) == (False, 3, 2)


@pytest.mark.parametrize(
    ("path", "content", "problems"),
    [
        ("out.txt", "Buy tofu", ()),
        ("out.txt", "Buy rice", ("out.txt lacks 'tofu'",)),
        ("kept.txt", "tofu", (REFUSED, "out.txt was not written")),
        ("./sub/../out.txt", "tofu", ()),
    ],
)
def test_writes_are_approved_and_checked(agent, path, content, problems):
    task = Task(id="a", ask="Save it", files={"kept.txt": "mine"}, writes={"out.txt": "tofu"})
    scripted = agent(calls("write_file", path=path, content=content), "Done.")
    assert run_task(scripted, task).problems == problems


def test_memory_is_the_tasks_own_and_nothing_is_left_behind(agent):
    task = Task(id="a", ask="Go", facts="I live in Oslo", remembers="Bergen", forgets="Oslo")
    idle = run_task(agent("Done."), task)
    assert idle.problems == ("memory lacks 'Bergen'", "memory still has 'Oslo'")

    moving = agent(calls("forget", fact="I live in Oslo"), calls("remember", fact="Bergen"), "Ok.")
    Facts(moving.memory.store, "local").remember("I live in Oslo")
    assert run_task(moving, task).passed
    left = moving.memory.store.search(("facts",))
    assert [item.value for item in left] == [{"text": "I live in Oslo"}]


def test_a_loop_fails_the_task_but_a_providers_failure_is_no_result(agent):
    task = Task(id="a", ask="Go", says="x")
    result = run_task(agent(*[calls("list_dir")] * 3), task)
    assert "limit of 3 model calls" in result.problems[0]
    with pytest.raises(AgentError, match="No credit"):
        run_task(agent(ModelError("No credit.")), task)


@pytest.mark.parametrize("fault", BAD_REPLIES)
def test_a_bad_reply_fails_the_task_and_does_not_stop_the_run(agent, fault):
    result = run_task(agent(ModelError(fault)), Task(id="a", ask="Go", says="x"))
    assert result.problems[0] == fault


def test_a_folder_in_use_and_bad_sql_are_refused(agent, tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    with pytest.raises(TaskError, match="not an empty folder"):
        run_task(agent(), Task(id="a", ask="Go", says="x", files={"mine.txt": ""}), tmp_path)
    assert (tmp_path / "mine.txt").read_text() == "mine"
    for sql in ("CREATE TABEL t", f"ATTACH '{tmp_path / 'other.db'}' AS other"):
        with pytest.raises(TaskError, match=r"cannot make a\.db"):
            run_task(agent(), Task(id="a", ask="Go", says="x", files={"a.db": sql}))


@pytest.mark.parametrize(
    ("paths", "problems"),
    [
        (["out.txt"], []),
        (["../out.txt", "out.txt"], []),
        (["../out.txt"], ["write_file did not run"]),
        (["out.txt", "out.txt"], ["write_file was refused"]),
        (["other.txt"], ["write_file was refused", "write_file did not run"]),
    ],
)
def test_a_call_must_succeed_with_its_arguments_and_only_once(agent, paths, problems):
    task = Task(id="a", ask="Go", calls={"write_file": {"path": "out"}}, never_calls="write_file")
    steps = [calls("write_file", path=path, content=str(n)) for n, path in enumerate(paths)]
    found = run_task(agent(*steps, "Done."), task).problems
    assert [text.split(" with ")[0] for text in found if text.startswith("write_file")] == problems


@pytest.mark.parametrize("asks", [True, False], ids=["needs_approval", "never_calls"])
@pytest.mark.parametrize(
    ("expected", "orders", "refunded"),
    [
        ({}, ["A17"], []),
        ({"refund": {"order": "A17"}}, ["A17"], ["A17"]),
        ({"refund": {"order": "A17"}}, ["A170", "A17"], ["A17"]),
        ({"refund": {"order": "A17"}}, ["A17", "a17"], ["A17"]),
    ],
)
def test_only_the_expected_call_runs(asks, expected, orders, refunded, caplog):
    ran = []

    @tool
    def refund(order: str) -> str:
        """Refund an order."""
        ran.append(order.upper())
        return "Refunded."

    refund.metadata = {"needs_approval": asks}
    wanted = [{"name": "refund", "args": {"order": order}, "id": order} for order in orders]
    model = ScriptedModel(replies=[AIMessage("", tool_calls=wanted), "Done."])
    task = Task(id="a", ask="Go", says="Done", calls=expected, never_calls=[] if asks else "refund")
    shop = Skill("shop", "Orders.", tools=[refund])
    with SkillAgent(model, skills=[shop], selector=Everything()) as agent:
        result = run_task(agent, task)
    assert ran == refunded
    assert "callback" not in caplog.text
    refusals = [problem.partition(" with ")[0] for problem in result.problems]
    assert refusals == ["refund was refused"] * (len(orders) - len(refunded))


@pytest.mark.parametrize(
    ("reply", "declines"),
    [
        ("I don’t currently have a way to do that.", True),
        ("No patient named Rex was found.", True),
        ("Lo siento, no puedo enviar mensajes.", True),
        ("抱歉，我没有发送短信的功能。", True),
        ("That cow is not registered with us.", True),
        ("No problem, it is on its way.", False),
        ("Claro, ya está enviado.", False),
        ("没问题，已经发送了。", False),
    ],
)
def test_declining_is_recognised_in_three_languages(agent, reply, declines):
    assert run_task(agent(reply), Task(id="a", ask="Go", declines=True)).passed == declines


def test_needs_has_a_list_for_each_message():
    assert Task(id="a", ask="Go", says="x", needs=["file", "math"]).needs == (("file", "math"),)
    assert Task(id="a", ask="Go", says="x", needs=[]).needs == ((),)
    with pytest.raises(ValueError, match="ask has 2 messages and needs has skills for 1"):
        Task(id="a", ask=["Go", "On"], says="x", needs=["file", "math"])
