import asyncio
from datetime import date
from itertools import pairwise

import pytest
from langchain.agents import create_agent
from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver

from skillgraph import SkillAgent
from skillgraph.context import TurnContext
from skillgraph.events import SkillsChosen
from skillgraph.skills import (
    ModelSelector,
    Selection,
    Selector,
    Skill,
    SkillLibrary,
    SkillMiddleware,
)
from skillgraph.testing import ScriptedModel, calls

THREAD = {"configurable": {"thread_id": "one"}}


class NamedInMessage(Selector):
    """Chooses the skills that the message names, and remembers what it was asked."""

    def __init__(self):
        self.histories = []

    def select(self, message, skills, history=()):
        self.histories.append(list(history))
        names = [skill.name for skill in skills]
        return Selection({word: "named" for word in message.split() if word in names}, names[-3:])


@pytest.fixture
def ran():
    return []


@pytest.fixture
def library(ran):
    def skill(name, **fields):
        @tool(f"use_{name}")
        def use() -> str:
            """Use it."""
            ran.append(name)
            return f"{name} done"

        return Skill(
            name, f"About {name}.", tools=[use], instructions=f"Mind the {name}.", **fields
        )

    return SkillLibrary(skill("oven"), skill("fridge"), skill("cake", needs=["oven"]))


@pytest.fixture(params=["sync", "async"])
def chat(request, library):
    """Starts a conversation with a scripted model. Every test runs both ways."""

    def start(*replies, library=library, selector=None, tools=(), **options):
        model = ScriptedModel(replies=list(replies), profile={"max_input_tokens": 8192})
        selector = selector or NamedInMessage()
        middleware = SkillMiddleware(library, selector, context_tokens=8192, **options)
        agent = create_agent(
            model,
            tools,
            system_prompt="Be brief.",
            middleware=[middleware],
            context_schema=TurnContext,
            checkpointer=InMemorySaver(),
        )

        def say(text, **context):
            arguments = {"config": THREAD, "context": TurnContext(**context)}
            if request.param == "sync":
                return agent.invoke({"messages": [text]}, **arguments)
            return asyncio.run(agent.ainvoke({"messages": [text]}, **arguments))

        say.requests, say.selector, say.agent = model.requests, middleware.selector, agent
        return say

    return start


def test_only_the_chosen_skill_reaches_the_model_and_is_chosen_once(chat, ran):
    say = chat(calls("use_oven"), "Hot.")
    state = say("oven please")
    assert state["active_skills"] == ["oven"]
    assert state["skill_reasons"] == {"oven": "named"}
    assert [request.tools for request in say.requests] == [["load_skill", "use_oven"]] * 2
    system, note, message = say.requests[0].messages
    assert (system.text, message.text) == ("Be brief.", "oven please")
    assert note.text.endswith(f"{date.today()}.\nSkill oven: Mind the oven.")
    assert ran == ["oven"]
    assert len(say.selector.histories) == 1


def test_each_request_extends_the_one_before(chat):
    say = chat(
        "Hello.", calls("use_oven"), "Hot.", calls("load_skill", name="fridge"), "Cold.", "Ok."
    )
    for text in ("hello", "oven", "cake", "oven"):
        say(text)
    assert say.requests[0].tools == []
    for before, after in pairwise(say.requests):
        assert after.schemas[: len(before.schemas)] == before.schemas
        assert after.messages[: len(before.messages)] == before.messages
    told = "".join(message.text for message in say.requests[-1].messages)
    assert told.count("Mind the oven.") == told.count("Today is") == 1


def test_a_loaded_skill_that_is_then_switched_off_is_refused(chat, ran):
    say = chat("Hot.", calls("use_oven"), "Sorry.")
    say("oven")
    assert "switched off" in say("oven", disabled=("oven",))["messages"][-2].text
    assert ran == []


def test_a_tool_of_an_inactive_skill_is_refused_until_the_skill_is_loaded(chat, ran):
    say = chat(calls("use_fridge"), calls("load_skill", name="Fridge"), calls("use_fridge"), "Ok.")
    state = say("oven")
    refusal = state["messages"][2]
    assert refusal.status == "error"
    assert 'load_skill("fridge")' in refusal.text
    assert ran == ["fridge"]
    assert state["skill_reasons"] == {"oven": "named", "fridge": "loaded by the agent"}
    assert "Mind the fridge." in say.requests[2].messages[-1].text


def test_load_skill_takes_its_argument_under_any_name(chat):
    say = chat(calls("load_skill", skill="fridge"), "Ok.")
    assert say("oven")["active_skills"] == ["oven", "fridge"]


def test_two_skills_can_be_loaded_at_once(chat):
    both = [{"name": "load_skill", "args": {"name": n}, "id": n} for n in ("fridge", "cake")]
    say = chat(AIMessage("", tool_calls=both), "Ok.", offer_loading="always")
    assert sorted(say("hello")["active_skills"]) == ["cake", "fridge", "oven"]
    assert say.requests[0].tools == ["load_skill"]


def test_needs_and_pins_are_active_with_their_reasons(chat):
    state = chat("Ok.")("cake", pinned=("fridge",))
    assert state["skill_reasons"] == {"cake": "named", "fridge": "pinned", "oven": "needed by cake"}


def test_a_switched_off_skill_cannot_be_chosen_needed_pinned_loaded_or_called(chat, ran):
    say = chat(calls("load_skill", name="oven"), calls("use_oven"), "Sorry.")
    state = say("cake oven", pinned=("oven",), disabled=("oven",))
    assert state["active_skills"] == ["cake"]
    assert [m.status for m in state["messages"] if m.type == "tool"] == ["error", "error"]
    assert ran == []


def announced(say, text, **context):
    stream = say.agent.stream(
        {"messages": [text]}, THREAD, context=TurnContext(**context), stream_mode="custom"
    )
    return [event for event in stream if isinstance(event, SkillsChosen)]


def test_pinning_an_unknown_skill_names_the_real_ones_for_the_whole_turn(chat):
    say = chat(calls("load_skill", name="fridge"), "Ok.")
    first, second = announced(say, "oven", pinned=("ovne",))
    assert "no skill called 'ovne'. The nearest are: oven" in first.skills[-1].problem
    assert second.skills[-1] == first.skills[-1]


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("SKILL.md", None, "no skill called 'tea'"),
        ("SKILL.md", "---\nname: tea\n", "never ends"),
        ("SKILL.md", b"\x89PNG\0\0\x01\x81", "SKILL.md is binary"),
        ("tools.py", "def (", "tools.py has an error at line 1"),
        ("tools.py", "open(__file__ + '.csv')", "tools.py.csv"),
    ],
)
def test_a_pinned_skill_that_breaks_gives_a_notice_without_a_path(
    chat, write, tmp_path, file, content, cause
):
    doc = write("my skills/tea/SKILL.md", "---\ndescription: Tea.\n---\nUse milk.")
    say = chat("One.", "Two.", library=SkillLibrary(tmp_path / "my skills"))
    say("hello", pinned=("tea",))
    write(f"my skills/tea/{file}", content) if content else doc.unlink()
    [event] = announced(say, "again", pinned=("tea",))
    [tea] = event.skills
    assert cause in tea.problem
    for folder in (tmp_path.name, "my skills"):
        assert folder not in f"{tea.problem} {say.requests[1].messages}"
    assert say.agent.get_state(THREAD).values["messages"][-1].text == "Two."


def test_a_skill_is_called_weaker_only_than_an_active_one_that_ranks_above_it(chat):
    class FollowsLastTurn(Selector):
        def select(self, message, skills, history=()):
            scores = {"cake": 9.0, "oven": 5.0, "fridge": 1.0}
            return Selection({"oven": "follows the last turn"}, list(scores), scores=scores)

    say = chat("Ok.", "Ok.", selector=FollowsLastTurn())
    [event] = announced(say, "and now?")
    assert {each.name: each.reason for each in event.passed_over} == {
        "cake": "not a clear enough match",
        "fridge": "a weaker match than oven",
    }
    [event] = announced(say, "and now?", pinned=("fridge",), disabled=("cake",))
    assert {each.name: each.reason for each in event.passed_over} == {"cake": "switched off"}


def test_a_long_description_reaches_the_selector_the_menu_and_the_model_whole(chat):
    description = f"{'Tea. ' * 900}And coffee."
    chooser = ScriptedModel(replies=["tea"])
    library = SkillLibrary(Skill("tea", description))
    say = chat("Ok.", library=library, selector=ModelSelector(chooser))
    say("hello")
    assert description in chooser.requests[0].messages[0].text
    note = say.requests[0].messages[1].text
    assert f"- tea: {description}" in note
    assert note.endswith(f"Skill tea: {description}")


def test_the_agents_own_tools_pass_and_an_invented_one_is_an_error(chat):
    @tool
    def clock() -> str:
        """Tell the time."""
        return "noon"

    say = chat(calls("clock"), calls("teleport"), "Noon.", tools=[clock])
    results = [m for m in say("hello")["messages"] if m.type == "tool"]
    assert [result.status for result in results] == ["success", "error"]


def test_the_selector_hears_which_skills_earlier_turns_used(chat):
    say = chat(calls("use_fridge"), "Cold.", "Hot.", "Ok.")
    for text in ("oven fridge", "oven", "and now?"):
        say(text)
    heard = [(turn.message, list(turn.skills)) for turn in say.selector.histories[-1]]
    assert heard == [("oven fridge", ["fridge"]), ("oven", ["oven"])]


def test_a_skill_without_its_key_says_so_and_binds_nothing(chat, library, monkeypatch):
    library["oven"].required_keys = ["OVEN_KEY"]
    say = chat("No key.", "Hot.", offer_loading="never")
    say("oven")
    monkeypatch.setenv("OVEN_KEY", "1")
    say("oven")
    assert "It needs OVEN_KEY" in say.requests[0].messages[1].text
    assert [request.tools for request in say.requests] == [[], ["use_oven"]]


def test_a_lazy_skill_that_fails_is_tried_again_next_turn(chat, library):
    attempts = []

    class Remote(Skill):
        lazy = True

        def get_tools(self):
            attempts.append(1)
            if len(attempts) == 1:
                raise ConnectionError("server down")
            return library["oven"].tools

    say = chat("Down.", "Up.", library=SkillLibrary(Remote("remote", "Far away.")))
    assert attempts == []
    say("remote")
    say("remote")
    assert "ConnectionError: server down" in say.requests[0].messages[1].text
    assert say.requests[1].tools == ["load_skill", "use_oven"]


def test_reference_files_are_read_on_demand_and_nothing_else_is(chat, write, tmp_path):
    write("secret.txt", "private")
    write("skills/tea/SKILL.md", "---\ndescription: Tea.\n---\nSee references/green.md.")
    write("skills/tea/references/green.md", "Brew at 80 C.")
    write("skills/tea/.env", "private")
    paths = ["references/green.md", "../../secret.txt", str(tmp_path / "secret.txt"), ".env"]
    replies = [calls("read_skill_file", path=path) for path in paths]
    say = chat(*replies, "Ok.", library=SkillLibrary(tmp_path / "skills"))
    good, *refused = [m for m in say("tea")["messages"] if m.type == "tool"]
    assert "Brew" not in say.requests[0].messages[1].text
    assert good.text == "Brew at 80 C."
    assert [m.status for m in refused] == ["error"] * 3


def test_long_instructions_are_cut_and_the_rest_can_be_read(chat):
    long = SkillLibrary(Skill("long", "Long.", instructions="a" * 4096 + "THE END"))
    say = chat(calls("read_skill_file", path="SKILL.md", offset=4096), "Ok.", library=long)
    assert say("long")["messages"][2].text == "THE END"
    assert "offset=4096" in say.requests[0].messages[1].text
    assert "THE END" not in say.requests[0].messages[1].text


def test_an_edit_reaches_the_next_turn(chat, write, tmp_path):
    write("tea/SKILL.md", "---\ndescription: Tea.\n---\nUse milk.")
    say = chat("Ok.", "Ok.", library=SkillLibrary(tmp_path))
    say("tea")
    write("tea/SKILL.md", "---\ndescription: Tea.\n---\nUse lemon.")
    say("tea")
    assert say.requests[1].messages[-2].text == "Skill tea: Use lemon."


def test_with_too_many_skills_to_list_load_skill_asks_the_selector(chat):
    many = SkillLibrary(*(Skill(f"s{n:03}", "Any old thing at all.") for n in range(500)))
    say = chat(calls("load_skill", name="I need s417 now"), "Ok.", library=many)
    assert say("s000")["active_skills"] == ["s000", "s417"]
    assert "s417" not in say.requests[0].messages[1].text


def test_the_stream_announces_skills_and_hides_the_selectors_reply(chat):
    selector = ModelSelector(ScriptedModel(replies=["oven"]))
    agent = chat(calls("load_skill", name="fridge"), "Ok.", selector=selector).agent
    parts = list(agent.stream({"messages": ["hi"]}, THREAD, stream_mode=["custom", "messages"]))
    events = [part for _, part in parts if isinstance(part, SkillsChosen)]
    assert [[s.name for s in event.skills] for event in events] == [["oven"], ["oven", "fridge"]]
    tokens = [part[0] for mode, part in parts if mode == "messages" and part[0].type != "tool"]
    assert "".join(token.text for token in tokens) == "Ok."


def test_a_call_to_a_tool_that_does_not_exist_is_told_the_tools_that_do():
    model = ScriptedModel(replies=[calls("times", a=2, b=3), "Sorry."])
    with SkillAgent(model, selector=NamedInMessage(), profile="large") as agent:
        (call,) = agent.ask("math").skill_calls
    assert call.outcome == "not-run"
    assert call.result.startswith("There is no tool times. You have: add, subtract, multiply")
    assert call.result.endswith("load_skill.")
