"""What a small model is told about the conversation, and before it answers."""

import pytest
from langchain.agents.middleware import ModelRequest
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.tools import tool

from skillgraph.skills import Skill
from skillgraph.skills.reminders import UNDONE, reminded
from skillgraph.sources.declining import found_nothing
from skillgraph.testing import ScriptedModel


@tool
def find_order(number: str) -> str:
    """Look up an order and its address."""
    return number


def called(result):
    call = {"name": "find_order", "args": {"number": "7"}, "id": "1"}
    return [AIMessage("", tool_calls=[call]), ToolMessage(result, tool_call_id="1")]


def reminder(*messages):
    messages = [HumanMessage(m) if isinstance(m, str) else m for m in messages]
    request = ModelRequest(model=ScriptedModel(replies=[]), messages=messages)
    active = [Skill("orders", "Orders.", tools=[find_order])]
    return reminded(request, active, None, True).messages[-1].text.removeprefix(messages[-1].text)


@pytest.mark.parametrize(
    ("told", "asked"),
    [("My peg is number 12", "Which peg is mine?"), ("我的车位是12号", "我的车位在哪里？")],
)
def test_a_question_gets_what_the_user_said_about_it(told, asked):
    earlier = [told, AIMessage("Noted."), "It is raining", AIMessage("Oh.")]
    assert told in reminder(*earlier, asked)
    assert "raining" not in reminder(*earlier, asked)
    assert told in reminder(*earlier, asked, *called("Nothing is saved."))
    assert told not in reminder(*earlier, asked, *called("Order 7 has left."))


@pytest.mark.parametrize(
    "earlier",
    [["Is there a peg?", AIMessage("Yes.")], ["Find the peg order", *called("7"), AIMessage("7.")]],
)
def test_an_earlier_question_or_order_is_no_fact(earlier):
    assert "said earlier" not in reminder(*earlier, "Which peg is mine?")


@pytest.mark.parametrize("blank", ["[]", "Nobody is called that.", "Nothing is saved."])
def test_an_empty_result_is_known_in_its_usual_forms(blank):
    assert found_nothing(blank)
    assert not found_nothing(f"Order 7: {blank} Two pegs.")


def test_a_look_up_is_not_passed_off_as_the_deed():
    assert UNDONE in reminder("Cancel order 7", *called("Order 7: two pegs."))
    assert UNDONE in reminder("Book me a van for order 7", *called("Order 7: two pegs."))
    assert reminder("Send me order 7", *called("Order 7: two pegs.")) == ""
    assert reminder("Where is order 7?", *called("Order 7: two pegs.")) == ""


@pytest.mark.parametrize("message", ["¿Dónde está el pedido 7?", "7号订单到哪里了？"])
def test_the_answer_is_asked_for_in_the_users_language(message):
    assert "not in English" in reminder(message, *called("Order 7 has left."))
