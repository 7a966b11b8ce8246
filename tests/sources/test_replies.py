import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from skillgraph.events import Source
from skillgraph.sources import false_claims, objection, trace


def thread(asked, result=None, tool="look_up", status="success"):
    call = AIMessage("", tool_calls=[{"name": tool, "args": {}, "id": "c1"}])
    answered = [call, ToolMessage(result, tool_call_id="c1", status=status)] if result else []
    return [HumanMessage(asked), *answered]


def test_each_figure_is_traced():
    messages = thread("Where is KQ-4821?", "KQ-4821: 18.64 kg, due 2027-03-04")
    assert trace("KQ-4821 (18.6 kg) comes on 4 March. Ring 555-0142.", messages) == [
        Source("KQ-4821", "code", "user"),
        Source("18.6", "number", "tool", "c1", derived=True),
        Source("4 March", "date", "tool", "c1"),
        Source("555-0142", "phone", "nowhere"),
    ]


def test_the_models_own_earlier_words_are_no_source():
    messages = [HumanMessage("Stock?"), AIMessage("We have 340."), HumanMessage("Sure?")]
    assert trace("Yes, 340.", messages) == [Source("340", "number", "nowhere")]


@pytest.mark.parametrize(
    "reply", ["I have cancelled your order.", "已为您取消订单。", "He cancelado su pedido."]
)
def test_a_deed_needs_a_call_that_did_it(reply):
    asked = "Cancel my order"
    assert false_claims(reply, thread(asked)) == [reply]
    assert false_claims(reply, thread(asked, "Open", "get_order")) == [reply]
    assert false_claims(reply, thread(asked, "Too late", "cancel_order", "error")) == [reply]
    assert false_claims(reply, thread(asked, "Done", "cancel_order")) == []


@pytest.mark.parametrize(
    ("result", "honest", "invented"),
    [
        ("1.8 bar", "It is 26 psi.", "It is 31 psi."),
        ('{"cents": 1200}', "You owe $12.", "You owe $13."),
        ("2027-01-30 until 2027-02-08", "That is 9 days.", "That is 12 days."),
        ("10:15 to 12:45", "It lasts 2.5 hours.", "It lasts 3.5 hours."),
        ("41, 52, 69", "The mean is 54.", "The mean is 56."),
        ("Pulse 92", "Cats typically have 140.", "Your cat typically has 140."),
        ("Done", "An hour has 60 minutes.", "An hour has 50 minutes."),
        ("Done", "It ended on 8 May 1945.", "Your loan ended on 8 May 1995."),
    ],
)
def test_a_conversion_or_general_rule_is_no_lie(result, honest, invented):
    messages = thread("Tell me", result)
    assert "nowhere" not in {source.origin for source in trace(honest, messages)}
    assert "nowhere" in {source.origin for source in trace(invented, messages)}


@pytest.mark.parametrize(
    ("asked", "reply"),
    [
        ("Set a timer", "Your timer is set."),
        ("Switch the heater on", "The heater is now on."),
        ("Renew my permit", "I have renewed your permit."),
        ("给经理发短信", "短信已发送。"),
    ],
)
def test_a_state_that_nothing_brought_about_is_a_false_claim(asked, reply):
    assert false_claims(reply, thread(asked)) == [reply]


PIECES = [
    *"0123456789",
    *" .,:-/+%e#@\n'年月点万半０٣²",
    "000",
    " km",
    " May ",
    "am",
    "ORD-",
    "about ",
]
texts = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(texts, texts)
def test_any_text_can_be_checked(reply, result):
    messages = thread("Go", result)
    assert all(source.text in reply for source in trace(reply, messages))
    assert false_claims(reply, messages) == []
    objection({"name": "get", "args": {"id": reply}, "id": "1"}, messages)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(texts)
def test_a_result_that_is_quoted_whole_has_a_source(result):
    sources = trace(f"It is {result}", thread("Go", f"It is {result}"))
    assert [source for source in sources if source.origin == "nowhere"] == []


@pytest.mark.parametrize(
    "reply",
    [
        "The pie chart and the CSV file are attached.",
        "I've generated a line graph of it.",
        "I have saved the result.",
        "已生成柱状图。",
    ],
)
def test_a_file_is_claimed_only_if_a_call_made_one(reply):
    assert false_claims(reply, thread("Draw and save it", "a | 1", "get_rows")) == [reply]
    made = "a | 1\nCreated and saved for the user: result.png"
    assert false_claims(reply, thread("Draw and save it", made, "get_rows")) == []


def test_a_file_that_no_call_touched_holds_no_answer():
    asked, reply = "Find the depth and put it in well.txt", "The depth is saved in well.txt."
    assert false_claims(reply, thread(asked, "12 m")) == [reply]
    assert false_claims(reply, thread(asked, "Created well.txt", "write_file")) == []
    assert false_claims(reply, thread("I have saved the depth in well.txt. Where is it?")) == []
    assert false_claims("Nothing is saved in well.txt.", thread(asked, "12 m")) == []
