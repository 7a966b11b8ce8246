from langchain_core.tools import tool

from skillgraph.agent import SkillAgent
from skillgraph.agent.as_tool import as_tool
from skillgraph.events import Decision
from skillgraph.memory import open_memory
from skillgraph.skills import Selection, Selector, Skill, SkillLibrary
from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox import (
    CodeMiddleware,
    DiscoveryMiddleware,
    Toolbox,
    WorkflowMiddleware,
    Workflows,
    flagged,
)


class NoSkill(Selector):
    def select(self, message, skills, history=()):
        return Selection({})


def agent_with(*replies, skills=("code", "math"), **options):
    model = ScriptedModel(replies=list(replies))
    return SkillAgent(model, skills=SkillLibrary(only=list(skills)), **options), model


def test_the_code_skill_calls_the_other_active_skills():
    agent, model = agent_with(calls("run_code", code="multiply(add(1, 2), 4)"), "12", "Hello")
    with agent:
        turn = agent.ask("Go", pinned=("code", "math"))
        agent.ask("Hi", disabled=("code",), pinned=("math",))
    assert [(call.skill, call.tool) for call in turn.skill_calls] == [
        ("code", "run_code"),
        ("math", "add"),
        ("math", "multiply"),
    ]
    assert float(turn.skill_calls[0].result) == 12
    assert "run_code" not in model.requests[-1].tools


def test_a_program_cannot_reach_a_skill_that_is_not_active():
    agent, _ = agent_with(calls("run_code", code="add(1, 2)"), "")
    with agent:
        turn = agent.ask("Go", pinned=("code",), disabled=("math",))
    assert "NameError" in turn.skill_calls[0].result


def test_code_switched_on_needs_no_code_skill():
    box = Toolbox(code=CodeMiddleware("fenced"))
    agent, _ = agent_with("```python\nprint(int(add(1, 2)))\n```", "Three.", toolbox=box)
    with agent:
        turn = agent.ask("Add 1 and 2", pinned=("math",))
    assert turn.active_skills == ["math"]
    assert (turn.skill_calls[0].result, turn.reply) == ("3", "Three.")


def test_approval_in_a_program_survives_restarts_and_repeats_nothing(database, encoder):
    effects = []

    @tool
    def note(text: str) -> None:
        """Note."""
        effects.append(text)

    tools = [note, flagged(note.model_copy(update={"name": "send"}), needs_approval=True)]
    code = "note('a')\nsend('b')\nnote('c')\nsend('d')\nprint(int(add(1, 2)))"
    steps = [calls("run_code", code=code), "", "Done."]
    for step, reply in enumerate(steps):
        with open_memory(database, embeddings=encoder) as memory:
            agent, _ = agent_with(reply, toolbox=Toolbox(tools), memory=memory)
            if step == 0:
                turn = agent.ask("Go", "t", pinned=("code", "math"))
            else:
                assert [call.tool for call in turn.pending] == ["send"]
                turn = agent.resume("t", Decision("approve"))
    assert (turn.status, turn.skill_calls[0].result, effects) == ("done", "3", [*"abcd"])


def test_an_inner_agents_program_survives_restarts_and_repeats_nothing(database, encoder):
    effects = []

    @tool
    def send(text: str) -> None:
        """Send."""
        effects.append(text)

    box = Toolbox([flagged(send, needs_approval=True)], code=True)
    program = calls("run_code", code="send('a')\nsend('b')")
    steps = [(calls("clerk", task="Send"), program), ("", ""), ("Done.", "Both sent.")]
    for step, (outer, inner) in enumerate(steps):
        with open_memory(database, embeddings=encoder) as memory:
            clerk = as_tool(agent_with(inner, toolbox=box, memory=memory)[0], "clerk", "Sends.")
            agent, _ = agent_with(outer, toolbox=Toolbox([clerk]), memory=memory)
            turn = agent.resume("t", Decision("approve")) if step else agent.ask("Go", "t")
    assert (turn.reply, turn.skill_calls[0].result, effects) == ("Done.", "Both sent.", ["a", "b"])


def test_discovered_tools_and_those_of_skills_keep_their_order(encoder):
    def named(name):
        return tool(name, description=name)(lambda: name)

    box = Toolbox(
        [named("weather"), named("stocks")], discovery=DiscoveryMiddleware(encoder=encoder)
    )
    skills = [Skill(name, "Unrelated.", tools=[named(name)]) for name in ("first", "second")]
    model = ScriptedModel(replies=["Fine."], repeat=True)
    with SkillAgent(model, skills=skills, selector=NoSkill(), toolbox=box) as agent:
        for message, pinned in [("stocks", ()), ("Hi", "first"), ("weather", ()), ("Hi", "second")]:
            agent.ask(message, "t", pinned=pinned)
    assert model.requests[-1].tools[-4:] == ["stocks", "first", "weather", "second"]


def test_every_feature_at_once(database, encoder):
    @tool
    def weather(city: str) -> str:
        """weather"""
        return "rain"

    learner = ScriptedModel(
        replies=[
            calls("Classification", reusable=True),
            calls("Extraction", objective="Compare weather", succeeded=True),
            calls("Guide", steps=["Loop over the cities"], tips=[], specifics=[]),
        ]
    )
    box = Toolbox(
        [weather],
        context=True,
        discovery=DiscoveryMiddleware(encoder=encoder),
        flatten=True,
        code=True,
        todo=True,
        workflows=WorkflowMiddleware(learner),
    )
    with open_memory(database, embeddings=encoder) as memory:
        agent, model = agent_with(
            calls("todo_list", action="create", tasks=[{"objective": "Look"}]),
            calls("run_code", code="[weather('Oslo'), weather('Rome')]"),
            calls("todo_list", action="mark_done"),
            "Both wet.",
            "Again?",
            toolbox=box,
            memory=memory,
        )
        turn = agent.ask("Compare weather", user="ann")
        assert box.wait(60)
        agent.ask("Compare weather again", user="ann")
        assert [w.id for w in Workflows(memory.store, "ann").all()] == ["compare-weather"]
        assert Workflows(memory.store, "bob").all() == []
    assert turn.skill_calls[1].result == '["rain", "rain"]'
    assert [(todo.content, todo.status) for todo in turn.todos] == [("Look", "completed")]
    assert "1. Loop over the cities" in str(model.requests[-1].messages[1:])
