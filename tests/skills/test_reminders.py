import pytest
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from skillgraph import SkillAgent, open_memory
from skillgraph.skills import SkillLibrary
from skillgraph.skills.reminders import FOLLOW_UP, NEXT_PART, REPEATED, reminded
from skillgraph.testing import ScriptedModel, calls


def test_a_follow_up_is_reminded_in_its_first_request_only():
    replies = [calls("get_stock_price", ticker="AAPL"), "200."]
    model = ScriptedModel(replies=replies, repeat=True)
    with open_memory(":memory:") as memory:
        agent = SkillAgent(model, skills=SkillLibrary(only=["stocks"]), memory=memory)
        agent.ask("What is Apple's stock price?", "prices")
        agent.ask("And Nvidia?", "prices")
    sent = [" ".join(message.text for message in request.messages) for request in model.requests]
    assert [FOLLOW_UP in text for text in sent] == [False, False, True, False]


@pytest.mark.parametrize(
    ("message", "skills", "wanted"),
    [
        ("List my files, then find a burger restaurant", ["file", "maps"], f"a.txt\n\n{NEXT_PART}"),
        ("List my files, then read the first file", ["file"], "a.txt"),
        ("List my files", ["file", "maps"], "a.txt"),
    ],
)
def test_a_result_is_followed_by_a_reminder_only_in_a_request_of_parts(message, skills, wanted):
    call = {"name": "list_dir", "args": {}, "id": "1"}
    result = ToolMessage("a.txt", tool_call_id="1")
    messages = [HumanMessage(message), AIMessage("", tool_calls=[call]), result]
    assert reminded(messages, dict.fromkeys(skills, "chosen"))[-1].text == wanted
    assert result.text == "a.txt"


def test_after_two_tools_the_model_is_asked_to_report_both():
    messages = [HumanMessage("List my files, then find a burger restaurant")]
    for name in ("list_dir", "search_poi"):
        call = {"name": name, "args": {}, "id": name}
        messages += [AIMessage("", tool_calls=[call]), ToolMessage("x", tool_call_id=name)]
    last = reminded(messages, {"file": "chosen", "maps": "chosen"})[-1]
    assert '"List my files", and then "find a burger restaurant"' in last.text


def turn(message, *results):
    messages = [HumanMessage(message)]
    for number, (name, text) in enumerate(results):
        call = {"name": name, "args": {}, "id": str(number)}
        status = "error" if text.startswith("Error") else "success"
        result = ToolMessage(text, tool_call_id=call["id"], status=status)
        messages += [AIMessage("", tool_calls=[call]), result]
    return messages


@pytest.mark.parametrize(
    ("tool", "results", "in_vain"),
    [
        ("add", "11", True),
        ("add", "12", False),
        ("roll", "11", False),
        ("roll", ["Error"] * 2, True),
    ],
)
def test_only_a_call_that_is_repeated_in_vain_is_discouraged(tool, results, in_vain):
    messages = turn("Go", *((tool, result) for result in results))
    last = reminded(messages, {"math": "chosen"}, list(SkillLibrary(only=["math"])))[-1]
    assert (REPEATED in last.text) is in_vain


def test_a_rejected_call_is_not_urged_again_and_a_paste_is_not_quoted_back():
    message = "Multiply 3 by 4. " + "Some pasted words. " * 800 + "Save it to a.txt"
    messages = turn(message, ("multiply", "12"), ("write_file", "Error: not wanted"))
    reasons = {"math": "chosen", "file": 'mentions "a.txt"'}
    last = reminded(messages, reasons, list(SkillLibrary(only=["math", "file"])))[-1].text
    assert "not done yet" not in last
    assert '"Save it to a.txt"' in last
    assert len(last) < 300


def test_a_skill_chosen_by_a_pattern_is_named_until_it_has_been_used():
    active = list(SkillLibrary(only=["math", "stocks"]))
    reasons = {"stocks": "chosen", "math": 'mentions "7 shares"'}

    def names_math(*results):
        return "or multiply or" in reminded(turn("7 shares?", *results), reasons, active)[-1].text

    assert names_math(("get_stock_price", "2"))
    assert names_math(("multiply", "Error"), ("get_stock_price", "2"))
    assert not names_math(("get_stock_price", "2"), ("multiply", "14"))


@pytest.mark.parametrize(
    ("reason", "is_reminded"), [('like "2 + 2" (0.9)', True), ("pinned", False)]
)
def test_a_second_request_to_the_same_skill_is_reminded(reason, is_reminded):
    messages = [*turn("2 + 3?", ("add", "5")), AIMessage("5."), HumanMessage("3 + 4?")]
    last = reminded(messages, {"math": reason}, list(SkillLibrary(only=["math"])))[-1]
    assert (FOLLOW_UP in last.text) is is_reminded
