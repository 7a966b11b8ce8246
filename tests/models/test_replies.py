"""Whatever a server sends, `chat_model()` gives only whole calls, and keeps thoughts apart."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.messages import ToolMessage
from pydantic import BaseModel

from skillgraph import chat_model
from skillgraph.models import ModelError
from skillgraph.models.drafts import Drafts
from skillgraph.models.repair import UNREADABLE
from skillgraph.models.thoughts import ThoughtFilter, split_thoughts

TEXT_CALL = '<tool_call>{"name": "save", "arguments": {"text": "a"}}</tool_call>'


def save(text: str) -> str:
    """Save."""
    return text


def call(arguments, id="c1", **more):
    function = {"name": "save", "arguments": arguments}
    return {"id": id, "type": "function", "function": function, **more}


def runnable(reply):
    assert reply.invalid_tool_calls == []
    return [c["args"] if c["name"] == "save" else c["name"] for c in reply.tool_calls]


@pytest.fixture
def model(provider, hosted):
    hosted("custom", SKILLGRAPH_MODEL="mine")
    return chat_model(max_retries=0).bind_tools([save])


@pytest.mark.parametrize(
    "arguments",
    ['{"text": "hal', '{"text": "a"', '{"text": a}', "[1]", '"a"', '{"text": NaN}', "{}{}", [1]],
)
def test_arguments_that_are_no_json_object_never_run(provider, model, ask, arguments):
    provider.message = {"tool_calls": [call('{"text": "a"}'), call(arguments, "c2")]}
    reply = ask(model, "Hi")
    assert runnable(reply) == [{"text": "a"}, UNREADABLE]
    assert [c["id"] for c in reply.tool_calls] == ["c1", "c2"]


def test_arguments_nested_too_deep_to_save_never_run(provider, model):
    deep = '{"text": ' + "[" * 300 + "]" * 300 + "}"
    written = f'<tool_call>{{"name": "save", "arguments": {deep}}}</tool_call>'
    for provider.message in ({"tool_calls": [call(deep)]}, {"content": written}):
        assert runnable(model.invoke("Hi")) == [UNREADABLE]


@pytest.mark.parametrize(
    ("arguments", "read"),
    [
        ('{"text": "\\ud83d"}', {"text": "\ufffd"}),
        ("", {}),
        (None, {}),
        ({"text": "a"}, {"text": "a"}),
        ('{"text": "a\nb"}', {"text": "a\nb"}),
    ],
)
def test_harmless_oddities_run(provider, model, ask, arguments, read):
    provider.message = {"tool_calls": [call(arguments, None)]}
    reply = ask(model, "Hi")
    assert runnable(reply) == [read]
    assert reply.tool_calls[0]["id"]


@pytest.mark.parametrize("reason", ["length", "MAX_TOKENS", "content_filter"])
@pytest.mark.parametrize(
    "message",
    [{"tool_calls": [call(a)]} for a in ('{"text": "hal', '{"text": "a"}', "")]
    + [{"content": TEXT_CALL}],
)
def test_nothing_runs_from_a_reply_that_was_stopped(provider, model, ask, message, reason):
    provider.message, provider.reason = message, reason
    assert runnable(ask(model, "Hi")) == [UNREADABLE]


@pytest.mark.parametrize("reason", ["error", "abort", "insufficient_system_resource"])
def test_a_reply_that_the_server_gave_up_is_an_error(provider, model, ask, reason):
    provider.reason = reason
    with pytest.raises(ModelError, match="incomplete"):
        ask(model, "Hi")


@pytest.mark.parametrize("ask", ["stream", "astream"], indirect=True)
@pytest.mark.parametrize("message", [{"content": "Half"}, {"tool_calls": [call('{"text": "a"}')]}])
def test_a_stream_needs_a_reason_or_its_last_line(provider, model, ask, message):
    provider.message, provider.reason = message, None
    reply = ask(model, "Hi")
    assert reply.text == "Half" or runnable(reply) == [{"text": "a"}]
    for provider.last_line in ("", 'data: {"choi', 'data: {"choi\n\n'):
        with pytest.raises(ModelError, match="incomplete"):
            ask(model, "Hi")


@pytest.mark.parametrize("index", [{}, {"index": 0}])
@pytest.mark.parametrize("ids", [("c1", "c2"), ("", "")])
def test_streamed_calls_without_their_own_index(provider, model, index, ids):
    texts = [json.dumps({"text": text}) for text in "ab"]
    provider.deltas = [{"tool_calls": [call(*c, **index)]} for c in zip(texts, ids, strict=True)]
    assert runnable(model.invoke("Hi", stream=True)) == [{"text": "a"}, {"text": "b"}]


def test_an_emoji_sent_in_halves(provider, model, ask):
    provider.message = {"content": "a\ud83d\ude00b\ud83d", "reasoning": "\ud83d\ude00"}
    reply = ask(model, "Hi")
    assert (reply.text, reply.additional_kwargs["reasoning_content"]) == ("a😀b\ufffd", "😀")


def test_a_refusal_is_shown_and_marked(provider, model, ask):
    provider.message = {"content": None, "refusal": "I will not."}
    reply = ask(model, "Hi")
    assert reply.text == reply.additional_kwargs["refusal"] == "I will not."


def test_an_error_sent_with_status_200_is_quoted(provider, model):
    provider.failure = (200, {"message": "Upstream is down"})
    with pytest.raises(ModelError, match="failed: Upstream is down"):
        model.invoke("Hi")


def test_structured_output_whole_and_cut(provider, hosted, ask):
    class Note(BaseModel):
        text: str

    hosted("openai")
    model = chat_model().bind(response_format=Note)
    provider.message = {"content": '{"text": "a</think>b"}'}
    reply = ask(model, "Hi")
    assert reply.additional_kwargs.keys() <= {"parsed", "refusal"}
    assert reply.additional_kwargs["parsed"] == Note.model_validate_json(reply.text)
    provider.message, provider.reason = {"content": '{"text": "a'}, "length"
    with pytest.raises(ModelError, match="cut off"):
        ask(model, "Hi")


@pytest.mark.parametrize(
    ("text", "answer", "calls"),
    [
        ("<think>Hm.</think>\n\nFour.", "Four.", 0),
        ("\n<thinking>Hm.</thinking>Four.", "Four.", 0),
        ("[THINK]Hm.[/THINK]Four.", "Four.", 0),
        (f"<think>Hm. {TEXT_CALL} No.</think>Four.", "Four.", 0),
        (f"<think>Hm. {TEXT_CALL}", "", 0),
        (f"<think>Hm. {TEXT_CALL}</think>{TEXT_CALL}", "", 1),
    ],
)
def test_thoughts_are_kept_apart(provider, model, ask, text, answer, calls):
    provider.message = {"content": text}
    reply = ask(model, "Hi")
    assert (reply.text, len(reply.tool_calls)) == (answer, calls)
    assert reply.additional_kwargs["reasoning_content"].startswith("Hm.")


@pytest.mark.parametrize("start", ["Hm.", "Well. <think>Hm."])
def test_a_call_in_any_other_thought_does_not_run(provider, model, ask, start):
    provider.message = {"content": f"{start} {TEXT_CALL} No.\n</think>\n\nFour."}
    reply = ask(model, "Hi")
    assert reply.tool_calls == []
    assert reply.text.endswith("Four.")


def test_a_thought_that_the_prompt_opened():
    assert split_thoughts("Hm.\n</think>\n\nFour.") == ("Hm.\n", "Four.")
    assert split_thoughts("Hm.</think>Four.") == ("Hm.", "Four.")


@pytest.mark.parametrize(
    "text",
    [
        "Models write <think>this</think> first.",
        "The tag </think> ends it.",
        "Split on `</think>`.",
        "```\n</think>\n```",
        " <b>Bold</b>",
        "<",
    ],
)
def test_an_answer_about_the_tags_stays_whole(provider, model, ask, text):
    provider.message = {"content": text}
    assert ask(model, "Hi").text == text


def test_reasoning_goes_back_to_its_author_alone(provider, model, ask):
    signature = {"google": {"thought_signature": "c2ln"}}
    fields = {
        "reasoning_content": "Hm.",
        "reasoning_details": [{"type": "reasoning.encrypted", "data": "abc", "index": 0}],
    }
    provider.message = {**fields, "tool_calls": [call("{}", extra_content=signature)]}
    reply = ask(model, "Hi")
    assert reply.text == ""
    history = ["Hi", reply, ToolMessage("Saved", tool_call_id="c1")]
    ask(model, history)
    ask(chat_model(model="another"), history)
    same, other = (request["messages"][1] for request in provider.requests[1:])
    plain = {"role": "assistant", "content": None}
    assert same == {**plain, **provider.message}
    assert other == {**plain, "tool_calls": [call("{}")]}


def test_a_signed_block_is_joined_from_its_pieces(provider, model):
    block = {"type": "reasoning.text", "format": "v1", "index": 0}
    secret = {"type": "reasoning.encrypted", "data": "abc", "index": 0}
    pieces = [{**block, **more} for more in ({"text": "H"}, {"text": "m."}, {"signature": "s"})]
    provider.deltas = [{"reasoning_details": [piece]} for piece in [*pieces, secret, secret]]
    model.invoke(["Hi", model.invoke("Hi", stream=True), "And?"])
    returned = provider.requests[1]["messages"][1]["reasoning_details"]
    assert returned == [{**block, "text": "Hm.", "signature": "s"}, secret, secret]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.dictionaries(st.text(), st.text() | st.integers(), max_size=3), st.data())
def test_only_all_of_the_arguments_make_a_call(arguments, data):
    text = json.dumps(arguments)
    cut = data.draw(st.integers(1, len(text) - 1))
    drafts = Drafts()
    drafts.add([{"index": 0, "id": "c1", "name": "save", "args": text[:cut]}])
    assert [c["name"] for c in drafts.calls(is_final=True)] == [UNREADABLE]
    drafts.add([{"index": 0, "args": text[cut:]}])
    assert [c["args"] for c in drafts.calls(is_final=True)] == [arguments]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(["<think>", "</think>", "<", "th", "ink>", "</", " ", "a"])))
def test_where_a_stream_is_divided_makes_no_difference(pieces):
    at_once, by_letter, text = ThoughtFilter(), ThoughtFilter(), "".join(pieces)
    answer = at_once.feed(text) + at_once.finish()
    assert "".join(map(by_letter.feed, text)) + by_letter.finish() == answer
    assert by_letter.thoughts == at_once.thoughts
