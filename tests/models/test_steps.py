"""A small model's steps: what it is sent, the grammar, and how its text becomes calls."""

import re
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.messages import AIMessage
from langchain_core.tools import StructuredTool, tool

from skillgraph import SkillAgent, chat_model
from skillgraph.agent.small.grammar import call_grammar, step_grammar
from skillgraph.events import Decision
from skillgraph.models.profile import TAKES_GRAMMAR
from skillgraph.models.repair import UNREADABLE
from skillgraph.models.steps import IN_STEPS, StepFilter, write_step
from skillgraph.skills import BUILTIN, LocalSelector, Selection, Selector, Skill
from skillgraph.testing import calls
from skillgraph.toolbox import flagged


class Named(Selector):
    def select(self, message, skills, history=()):
        return Selection({skill.name: "named" for skill in skills if skill.name in message})


@tool
def find_plot(holder: str) -> str:
    """Find a holder's plot."""
    return "P-7"


@tool
def rent_due(plot: str, years: int = 1) -> int:
    """The rent on a plot."""
    return 41 * years


PLOTS = Skill("plots", "Who has which plot.", tools=[find_plot])
RENTS = Skill("rents", "Rents.", tools=[rent_due], instructions="Rents are in euros.")
FIND, RENT = 'Call: find_plot(holder="Ana")', 'Call: rent_due(plot="P-7", years=2)\n'


@pytest.fixture
def small(provider, hosted):
    """An agent whose model writes these steps, each after a thought."""
    hosted("custom", SKILLGRAPH_MODEL="small", SKILLGRAPH_CONTEXT_TOKENS="8192")

    class Script(list):
        def append(self, request):
            provider.message = {"content": f"Thought: Step {len(self)}.\n{self.steps[len(self)]}"}
            super().append(request)

    def make(*steps, skills=(PLOTS, RENTS), selector=None):
        provider.requests = Script()
        provider.requests.steps = steps
        model = chat_model(metadata={TAKES_GRAMMAR: True})
        return SkillAgent(model, skills=skills, selector=selector or Named())

    return make


def texts(request):
    return [message["content"] for message in request["messages"]]


def test_a_chain_runs_through_a_skill_that_was_not_chosen(small, provider):
    events = list(small(FIND, RENT, "Reply: It is 82.").stream("Ana's rents?"))
    turn = events[-1].turn
    assert [(call.tool, call.result) for call in turn.skill_calls] == [
        ("find_plot", "P-7"),
        ("rent_due", "82"),
    ]
    assert turn.active_skills == ["rents", "plots"]
    assert "".join(event.text for event in events if event.type == "token") == "It is 82."
    system, question, step, result = texts(provider.requests[1])
    assert system.endswith("euros.\n- rent_due(plot, years: int=1): The rent on a plot.")
    assert question.endswith("User: Ana's rents?") and "euros" not in question
    assert (step, result) == (f"Thought: Step 0.\n{FIND}", "Result: P-7")
    assert "tools" not in provider.requests[1] and IN_STEPS not in provider.requests[1]


def test_each_request_extends_the_last_also_when_a_skill_arrives(small, provider):
    agent = small("Reply: Hi.", "Call: add(a=1, b=2)", "Reply: 3.", skills=[BUILTIN, PLOTS])
    agent.ask("Hi", "t")
    assert agent.ask("math: 1 + 2", "t").skill_calls[0].result == "3"
    first, second, third = map(texts, provider.requests)
    assert (second[: len(first)], third[: len(second)]) == (first, second)
    assert "- add(" not in first[0] and "- add(a: float, b: float)" in second[-1]


def test_a_tool_that_does_not_exist_is_answered_with_those_that_do(small):
    turn = small('Call: plots(name="Ana")', FIND, "Reply: P-7.").ask("Ana?")
    assert turn.skill_calls[0].result == "There is no tool plots. You have: find_plot, rent_due."
    assert turn.skill_calls[1].result == "P-7"


def test_a_call_with_a_misnamed_argument_is_written_again_under_the_tools_own_grammar(
    small, provider
):
    (call,) = small('Call: rent_due(plot="P-7", term=2)', RENT, "Reply: 82.").ask("?").skill_calls
    assert (call.args, call.result) == ({"plot": "P-7", "years": 2}, "82")
    assert texts(provider.requests[0]) == texts(provider.requests[1])
    assert provider.requests[1]["grammar"] == call_grammar(rent_due)


def test_with_no_skill_in_view_the_prompt_says_what_the_agent_is_for(small, provider):
    small("Reply: Sums.", skills=[BUILTIN]).ask("What can you do?", disabled=["maps"])
    subjects = texts(provider.requests[0])[0].splitlines()[-2]
    assert "math, " in subjects and "maps" not in subjects


@pytest.mark.parametrize("wish", ['get_rents(of="P-7")', 'ask(about="rents")', 'rent_due(plot="")'])
def test_a_call_to_a_tool_that_is_out_of_view_loads_its_skill(small, provider, wish):
    many = [Skill(f"s{n}x", "Words. " * 20, tools=[find_plot]) for n in range(99)]
    turn = small(f"Call: {wish}", RENT, "Reply: 82.", skills=[RENTS, *many]).ask("¿Cuánto?")
    assert ([call.result for call in turn.skill_calls], turn.active_skills) == (["82"], ["rents"])
    first, second, third = map(texts, provider.requests)
    assert "rent_due" not in str(first) and "load_skill" not in str(first)
    assert "in euros" in second[-1] and "- rent_due(" in second[-1] and "Step 0" not in str(second)
    assert (second[0], third[: len(second)]) == (first[0], second)


def test_a_skill_that_is_loaded_after_a_result_stays_with_that_result(small, provider):
    steps = (FIND, "Call: add(x=1)", "Call: add(a=1, b=2)", "Reply: 3.", "Reply: Bye.")
    agent = small(*steps, skills=[BUILTIN, PLOTS])
    turn = agent.ask("Ana?", "t")
    assert [call.result for call in turn.skill_calls] == ["P-7", "3"]
    assert turn.active_skills == ["plots", "math"]
    agent.ask("Thanks", "t")
    retaken, later = texts(provider.requests[2]), texts(provider.requests[4])
    assert retaken[-1].startswith("Result: P-7") and "- add(" in retaken[-1]
    assert later[: len(retaken)] == retaken


def test_a_made_up_tool_that_is_most_like_a_loaded_skill_loads_no_other(small):
    lesser = Skill("rents", "Rents.", tools=[rent_due], instructions="-" * 2000)
    turn = small("Call: plots_and_rents()", "Reply: Hm.", skills=[PLOTS, lesser]).ask("Hi")
    assert (turn.active_skills, turn.skill_calls[0].outcome) == ([], "not-run")


def test_one_step_loads_at_most_two_skills(small):
    skills = [Skill(f"s{n}x", "-", tools=[rent_due], instructions="-" * 2000) for n in range(3)]
    steps = ("Call: s0x()", "Call: s1x()", "Call: s2x()", "Reply: No.")
    assert small(*steps, skills=skills).ask("Hi").active_skills == ["s0x", "s1x"]


def test_the_thought_helps_to_find_the_skill_of_a_made_up_tool(small):
    step = Skill("Step", "Named in the first thought.", tools=[rent_due], instructions="-" * 2000)
    assert small("Call: wish()", "Reply: Hm.", skills=[step]).ask("Hi").active_skills == [step.name]


def test_a_built_in_skill_that_only_came_close_is_left_out(small):
    class Close(LocalSelector):
        def select(self, message, skills, history=()):
            names = ["math", "memory", "plots", "stocks"]
            return Selection(dict.fromkeys(names, "close"), parts={"math": "a", "stocks": "b"})

    turn = small("Reply: Hm.", skills=[BUILTIN, PLOTS], selector=Close()).ask("Hi")
    assert turn.active_skills == ["math", "plots", "stocks"]
    named = small("Reply: Hm.", skills=[BUILTIN]).ask("math, memory")
    assert named.active_skills == ["math", "memory"]


@pytest.mark.parametrize("wish", ["math(a=1)", "add(a=1, b=2)"])
def test_no_call_loads_a_skill_that_is_switched_off(small, provider, wish):
    turn = small(f"Call: {wish}", "Reply: No.", skills=[BUILTIN]).ask("1 + 2", disabled=["math"])
    assert (turn.active_skills, turn.skill_calls[0].outcome) == ([], "not-run")
    assert "- add(" not in str(provider.requests[1])


def test_a_starters_copy_of_a_built_in_skill_stays_out_of_view(small, provider, tmp_path):
    copy = Skill("maps", "Find places.", tools=[find_plot])
    copy.path = tmp_path / "maps_skill.py"
    small("Reply: Hello.", skills=[RENTS, copy]).ask("¿Cuánto?")
    system = texts(provider.requests[0])[0]
    assert "- rent_due(" in system
    assert "find_plot" not in system


def test_a_failed_call_may_be_made_again_after_another(small, provider):
    wrong = "Call: rent_due(years=2)"
    turn = small(wrong, FIND, wrong, "Reply: No.").ask("plots")
    assert [call.tool for call in turn.skill_calls] == ["rent_due", "find_plot", "rent_due"]


def test_a_call_that_timed_out_is_not_made_again(small, provider):
    slow = tool("slow", description="Slow.")(lambda: time.sleep(0.3))
    slow.metadata = {"timeout_seconds": 0.01}
    steps = ("Call: slow()", FIND, "Call: slow()", "Reply: No.")
    turn = small(*steps, skills=[PLOTS, Skill("waits", "Waits.", tools=[slow])]).ask("plots")
    assert [call.outcome for call in turn.skill_calls] == ["interrupted", "done"]


def test_a_switched_off_skill_is_out_of_view_and_refused(small, provider):
    turn = small(FIND, "Reply: No.").ask("plots", disabled=["plots"])
    assert "find_plot" not in str(provider.requests[0])
    assert turn.skill_calls[0].outcome == "not-run"


def test_a_call_in_view_still_waits_for_approval_and_is_not_made_twice(small, provider):
    guarded = Skill("plots", "Plots.", tools=[flagged(find_plot, needs_approval=True)])
    agent = small(FIND, FIND, "Reply: P-7.", skills=[guarded])
    assert agent.ask("Ana?", "t").status == "waiting"
    turn = agent.resume("t", Decision("approve"))
    assert (turn.reply, len(turn.skill_calls)) == ("P-7.", 1)
    assert provider.requests[2]["grammar"].startswith("root ::= thought (reply)")
    assert ["\nCall: " in request["stop"] for request in provider.requests] == [False, False, True]


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


def read(text, size):
    steps = StepFilter()
    pieces = [steps.feed(text[start : start + size]) for start in range(0, len(text), size)]
    return "".join(pieces) + steps.finish(), steps.calls


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dictionaries(st.sampled_from(["a", "page[size]", "$filter"]), json_values), st.text())
def test_a_step_reads_back_as_it_was_written_however_it_is_split(arguments, reply):
    call, answer = calls("look-up", **arguments), AIMessage(reply)
    call.additional_kwargs = answer.additional_kwargs = {"reasoning_content": "Reply: no."}
    for size in (1, 3, 999):
        assert read(write_step(answer), size) == (reply, [])
        shown, (made,) = read(write_step(call), size)
        assert (shown, made["name"], made["args"]) == ("", "look-up", arguments)


@pytest.mark.parametrize("end", range(7, len(RENT) - 1, 4))
def test_a_call_that_is_cut_off_does_not_run(end):
    shown, (made,) = read(f"Thought: So.\n{RENT[:end]}", 5)
    assert (shown, made["name"]) == ("", UNREADABLE)


def test_llama_cpp_holds_even_random_weights_to_a_step(gguf, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_CONTEXT_TOKENS", "2048")
    model = chat_model(max_tokens=1000, stop=["("])
    text = model.invoke("Go", extra_body={"grammar": step_grammar("set-it")}).text
    assert text.startswith("Thought:") and text.endswith("\nCall: set-it")


@pytest.mark.parametrize("required", [[], ["b"], ["a[0]", "b", "名"]])
def test_llama_cpp_holds_even_random_weights_to_a_tools_arguments(gguf, monkeypatch, required):
    monkeypatch.setenv("SKILLGRAPH_CONTEXT_TOKENS", "2048")
    names = ["a[0]", "b", "名"]
    schema = {"type": "object", "properties": {n: {} for n in names}, "required": required}
    grammar = call_grammar(StructuredTool(name="set-it", args_schema=schema, func=print))
    # Random weights would never end a thought or a string.
    grammar = re.sub(r"(?m)^(thought|value) ::=.*", r'\1 ::= "1"', grammar)
    for seed in range(4):
        model = chat_model(max_tokens=100, temperature=2, seed=seed)
        text = model.invoke("Go", extra_body={"grammar": grammar}).text
        (made,) = read(text.removeprefix("1"), 99)[1]
        assert made["name"] == "set-it"
        assert set(required) <= made["args"].keys() <= set(names)
