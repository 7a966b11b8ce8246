import asyncio
import json
import math

import pytest
from langchain.agents import create_agent
from langchain_core.messages import AIMessage
from langchain_core.tools import tool

from skillgraph.agent import MAX_MESSAGE_CHARS, AgentError, AgentRunner, guard_middleware
from skillgraph.context import current_context
from skillgraph.events import Todo, Turn, Usage
from skillgraph.models import ModelError, ModelNotFetched
from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox import Toolbox


def test_a_turn_streams_skills_calls_results_and_tokens(make_agent):
    events = list(make_agent(calls("add", a=3, b=4), "It is 7.").stream("3 + 4?", "t"))

    kinds = ["skills", "tool_call", "tool_result", "token", "token", "token", "done"]
    assert [event.type for event in events] == kinds
    done = json.loads(json.dumps(events[-1].to_dict()))["turn"]
    assert (done["reply"], done["thread_id"], done["active_skills"]) == (
        "It is 7.",
        "t",
        ["office"],
    )
    expected = {"skill": "office", "tool": "add", "args": {"a": 3, "b": 4}, "result": "7"}
    assert done["skill_calls"][0].items() >= expected.items()
    assert Turn.from_dict(done) == events[-1].turn


def test_history_replays_as_the_stream_did(make_agent):
    agent = make_agent(calls("add", a=3, b=4), "Seven.")
    events = list(agent.stream("3 + 4?", "t"))
    assert agent.threads.read("t")[0].events() == events


def test_a_thread_continues_in_another_agent_and_users_stay_apart(make_agent, last_prompt):
    make_agent("Hello.").ask("I am Xiaoming.", "t", user="a.b@example.com")
    agent = make_agent("Xiaoming.", "No idea.")

    agent.ask("Who am I?", "t", user="a.b@example.com")
    assert last_prompt(agent) == [
        ("human", "I am Xiaoming."),
        ("ai", "Hello."),
        ("human", "Who am I?"),
    ]
    agent.ask("Who am I?", "t", user="a")
    assert last_prompt(agent) == [("human", "Who am I?")]
    assert agent.threads.list() == []


def test_threads_are_listed_and_deleted(make_agent, last_prompt):
    agent = make_agent("Fine.", repeat=True)
    for thread_id, message in [("a", "First\n  one"), ("a.b", "Other"), ("a", "Again")]:
        agent.ask(message, thread_id)
    listed = [(info.id, info.title, info.turns) for info in agent.threads.list()]
    assert listed == [("a", "First one", 2), ("a.b", "Other", 1)]

    assert not agent.threads.delete("a", user="someone else")
    assert agent.threads.delete("a")
    assert agent.threads.read("a") == []
    assert [info.id for info in agent.threads.list()] == ["a.b"]
    agent.ask("Anew", "a")
    assert last_prompt(agent) == [("human", "Anew")]


def test_only_the_last_checkpoint_is_kept(make_agent):
    agent = make_agent(calls("add", a=1, b=1), "Two.", repeat=True)
    for _ in range(3):
        agent.ask("1 + 1?", "t")
    assert len(list(agent.memory.checkpointer.list(None))) == 1


@pytest.mark.parametrize(("second_recorded", "expected"), [(True, True), (False, False)])
def test_usage_and_the_recorded_mark_cover_every_call(make_agent, second_recorded, expected):
    usage = {"input_tokens": 10, "output_tokens": 2, "total_tokens": 12}
    first = calls("add", a=1, b=1)
    first.usage_metadata, first.response_metadata = usage, {"recorded": True}
    second = AIMessage("2", usage_metadata=usage, response_metadata={"recorded": second_recorded})
    turn = make_agent(first, second).ask("1 + 1?")
    assert (turn.usage, turn.recorded) == (Usage(20, 4, 2), expected)


def test_tools_see_the_context_and_samples_are_marked(make_agent):
    @tool
    def whoami() -> str:
        """Name the user."""
        return f"[sample data] {current_context().user}"

    turn = make_agent(calls("whoami"), "Ana.", tools=[whoami]).ask("Who?", user="ana")
    assert (turn.skill_calls[0].result, turn.skill_calls[0].sample) == ("[sample data] ana", True)


def test_a_tools_exception_goes_back_to_the_model(make_agent):
    @tool
    def crash() -> str:
        """Fail."""
        raise ZeroDivisionError("no")

    turn = make_agent(calls("crash"), "Sorry.", tools=[crash]).ask("Go")
    assert (turn.reply, turn.skill_calls[0].error) == ("Sorry.", True)
    assert "ZeroDivisionError" in turn.skill_calls[0].result


@pytest.mark.parametrize("number", [10**40, math.inf])
def test_numbers_that_databases_dislike_are_kept(make_agent, number):
    agent = make_agent(calls("add", a=number, b=1), "Big.", "Yes.")
    agent.ask("Add", "t")
    assert agent.ask("Sure?", "t").reply == "Yes."
    assert agent.threads.read("t")[0].skill_calls[0].args["a"] == number


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"message": " \n"}, "empty"),
        ({"message": None}, "NoneType"),
        ({"message": "x" * (MAX_MESSAGE_CHARS + 1)}, "1,000,000"),
        ({"message": "a\udcffb"}, "position 1"),
        ({"message": "Hi", "thread_id": ""}, "thread id"),
        ({"message": "Hi", "thread_id": "x" * 201}, "200"),
        ({"message": "Hi", "user": "a\0"}, "user name"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_stored(make_agent, arguments, cause):
    agent = make_agent()
    (event,) = agent.stream(**arguments)
    assert event.kind == "bad-input"
    assert cause in event.message
    assert agent.threads.list() == []


@pytest.mark.parametrize(
    ("error", "kind"),
    [
        (ModelError("Throttled."), "model"),
        (ModelNotFetched("Fetch it."), "model-not-fetched"),
        (KeyError("bug"), "internal"),
    ],
)
def test_after_a_failure_the_message_can_be_sent_again(make_agent, last_prompt, error, kind):
    agent = make_agent(error, "Hello.")
    with pytest.raises(AgentError) as raised:
        asyncio.run(agent.aask("Hi", "t"))
    assert raised.value.kind == kind

    assert agent.ask("Hi", "t").reply == "Hello."
    assert last_prompt(agent) == [("human", "Hi")]
    assert [turn.status for turn in agent.threads.read("t")] == ["failed", "done"]


def test_the_download_is_offered_where_a_user_can_answer(make_agent, monkeypatch):
    offers = []
    monkeypatch.setattr(
        "skillgraph.agent.runner.require_model", lambda may_ask: offers.append(may_ask)
    )
    assert make_agent(ModelNotFetched("Fetch it."), "Hello.").ask("Hi").reply == "Hello."
    assert offers == [True]


def test_an_endless_loop_is_stopped(make_agent, last_prompt):
    agent = make_agent(*[calls("add", a=1, b=1)] * 3, "Yes.", max_model_calls=3)
    with pytest.raises(AgentError, match="limit of 3 model calls"):
        agent.ask("Go on", "t")
    assert agent.ask("There?", "t").reply == "Yes."
    assert len(last_prompt(agent)) == 8


def test_the_runner_takes_any_graph_and_works_inside_a_running_loop():
    from langchain.agents.middleware import TodoListMiddleware

    plan = calls("write_todos", todos=[{"content": "Shop", "status": "pending"}])
    model = ScriptedModel(replies=[plan, "Planned."])
    graph = create_agent(model, middleware=[TodoListMiddleware(), *guard_middleware(model)])

    async def notebook_cell():
        with AgentRunner(graph) as runner:
            return runner.ask("Plan")

    turn = asyncio.run(notebook_cell())
    assert (turn.reply, turn.todos) == ("Planned.", (Todo("Shop", "pending"),))
    assert graph.checkpointer is None


def test_a_result_that_is_not_valid_text_does_not_break_the_thread(make_agent, last_prompt):
    @tool
    def listing() -> str:
        """List a file whose name is not UTF-8."""
        return "caf\udce9\0"

    agent = make_agent(calls("listing"), "One file.", "Yes.", tools=[listing])
    agent.ask("List", "t")
    agent.ask("Sure?", "t")
    assert ("tool", "caf?\0") in last_prompt(agent)


def test_the_toolboxs_todo_list_is_reported(make_agent):
    tasks = [{"objective": name, "description": ""} for name in ("Shop", "Cook", "Eat")]
    plan = calls("todo_list", action="create", tasks=tasks)
    agent = make_agent(
        plan, calls("todo_list", action="mark_done"), "Ok.", toolbox=Toolbox(todo=True)
    )
    statuses = [todo.status for todo in agent.ask("Dinner").todos]
    assert statuses == ["completed", "in_progress", "pending"]
