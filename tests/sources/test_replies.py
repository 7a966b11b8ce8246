import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from skillgraph.events import Source
from skillgraph.sources import sources_of


def thread(asked, result=None, tool="look_up", status="success"):
    call = AIMessage("", tool_calls=[{"name": tool, "args": {}, "id": "c1"}])
    answered = [call, ToolMessage(result, tool_call_id="c1", status=status)] if result else []
    return [HumanMessage(asked), *answered]


def test_each_figure_is_traced():
    messages = thread("Where is KQ-4821?", "KQ-4821: 18.64 kg, due 2027-03-04")
    assert sources_of("KQ-4821 (18.6 kg) comes on 4 March. Ring 555-0142.", messages) == [
        Source("KQ-4821", "code", "user"),
        Source("18.6", "number", "tool", "c1", derived=True),
        Source("4", "number", "tool", "c1"),
        Source("555-0142", "phone", "nowhere", marked=True),
    ]


def test_the_models_own_earlier_words_are_no_source():
    messages = [HumanMessage("Stock?"), AIMessage("We have 340."), HumanMessage("Sure?")]
    assert sources_of("Yes, 340.", messages) == [Source("340", "number", "nowhere", marked=True)]


@pytest.mark.parametrize(
    ("result", "honest", "invented"),
    [
        ('{"cents": 1200}', "You owe $12.", "You owe $13."),
        ("41, 52, 69", "They come to 162.", "They come to 167."),
        ('{"total": 1250.5}', "Son 1.250,50 €.", "Son 1.350,50 €."),
        ("opens 18:15", "下午6:15开门。", "下午6:45开门。"),
        ("18.64 kg", "Das sind 18,6 kg.", "Das sind 19,6 kg."),
    ],
)
def test_a_figure_may_be_rounded_summed_or_spelled_in_another_way(result, honest, invented):
    messages = thread("Tell me", result)
    assert "nowhere" not in {source.origin for source in sources_of(honest, messages)}
    assert "nowhere" in {source.origin for source in sources_of(invented, messages)}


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
    assert all(source.text in reply for source in sources_of(reply, messages))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(texts)
def test_a_result_that_is_quoted_whole_has_a_source(result):
    sources = sources_of(f"It is {result}", thread("Go", f"It is {result}"))
    assert [source for source in sources if source.origin == "nowhere"] == []
