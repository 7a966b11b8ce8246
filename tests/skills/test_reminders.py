import pytest
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from skillgraph import SkillAgent, open_memory
from skillgraph.skills import SkillLibrary
from skillgraph.skills.reminders import FOLLOW_UP, NEXT_PART, reminded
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
    assert "what list_dir returned, and then what search_poi returned" in last.text
