import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.messages import AIMessage, ToolMessage

from skillgraph import chat_model
from skillgraph.models.repair import UNREADABLE, safe_length, split_calls

ADD = '{"name": "add", "arguments": {"a": 1}}'


def add(a: int) -> int:
    """Add."""
    return a


@pytest.mark.parametrize(
    ("text", "prose", "count"),
    [
        (ADD, "", 1),
        (f"<tool_call>\n{ADD}\n</tool_call>", "", 1),
        (f"<tool_call>\n{ADD}\n", "", 1),
        (f"```json\n{ADD}\n```", "", 1),
        (f"<tools>\n{ADD}\n</tools>", "", 1),
        (f"[{ADD}, {ADD}]", "", 2),
        (f"Let me see. <tool_call>{ADD}</tool_call> It is 5.", "Let me see. ", 1),
        ("{'name': 'add', 'parameters': {'a': 1}}", "", 1),
        ('{"name": "add", "arguments": "{\\"a\\": 1}"}', "", 1),
        ('{"name": "Ada", "age": 3}', '{"name": "Ada", "age": 3}', 0),
        ("1 < 2, [x] {y} ```python", "1 < 2, [x] {y} ```python", 0),
    ],
)
def test_calls_in_text_become_calls(provider, hosted, ask, text, prose, count):
    hosted("ollama")
    provider.message = {"content": text}
    reply = ask(chat_model().bind_tools([add]), "Hi")
    assert reply.text == prose
    assert [(c["name"], c["args"]) for c in reply.tool_calls] == [("add", {"a": 1})] * count


def test_quoting_the_call_just_answered_does_not_repeat_it(provider, hosted, ask):
    hosted("ollama")
    call = {"name": "add", "args": {"a": 1}, "id": "1"}
    history = ["Hi", AIMessage("", tool_calls=[call]), ToolMessage("1", tool_call_id="1")]
    provider.message = {"content": f"{ADD} gave 1."}
    reply = ask(chat_model().bind_tools([add]), history)
    assert (reply.text, reply.tool_calls) == (f"{ADD} gave 1.", [])


def test_without_tools_text_stays_text(provider, hosted, ask):
    hosted("ollama")
    provider.message = {"content": f"<tool_call>{ADD}</tool_call>"}
    assert ask(chat_model(), "Show me a tool call").text == provider.message["content"]


@pytest.mark.parametrize(
    "text", ['<tool_call>{"name": add(1)}', ADD[:-3], "<tool_call>" + "{" * 999]
)
def test_a_broken_call_is_neither_run_nor_shown(text):
    prose, (call,) = split_calls(text, {"add"})
    assert (prose, call["name"]) == ("", UNREADABLE)


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dictionaries(st.text(), values, max_size=3))
def test_any_arguments_survive_and_no_prefix_leaks(arguments):
    text = json.dumps({"name": "add", "arguments": arguments})
    assert split_calls(text, {"add"})[1][0]["args"] == arguments
    assert {safe_length(text[:end]) for end in range(len(text))} == {0}


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(['{"name":', '"x"', "}", "{", "[", "```", "'", "\\", " "])))
def test_text_that_names_no_tool_is_untouched(pieces):
    assert split_calls("".join(pieces), {"add"}) == ("".join(pieces), [])
