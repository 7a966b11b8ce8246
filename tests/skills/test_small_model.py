import pytest
from langchain_core.tools import tool

from skillgraph import SkillAgent, open_memory
from skillgraph.evaluation import Task, run_task
from skillgraph.events import Decision
from skillgraph.skills import Selection, Selector, Skill, SkillLibrary
from skillgraph.skills.reminders import FOLLOW_UP, PICK, REPEATED
from skillgraph.testing import ScriptedModel, calls

MULTIPLY = calls("multiply", a=12, b=13)
WRITE = calls("write_file", path="sum.txt", content="156")
TWO_PARTS = "What is 12 times 13? Save it to sum.txt"


class Parts(Selector):
    def __init__(self, **parts):
        self.parts = parts

    def select(self, message, skills, history=()):
        return Selection(dict.fromkeys(self.parts, "given"), parts=self.parts)


@pytest.fixture
def make_agent():
    with open_memory(":memory:") as memory:

        def make(*replies, skills=None, context=8192, selector=None):
            profile = {"max_input_tokens": context} if context else None
            model = ScriptedModel(replies=list(replies), repeat=True, profile=profile)
            skills = skills or SkillLibrary(only=["database", "file", "math", "stocks"])
            return SkillAgent(
                model, skills=skills, selector=selector, memory=memory
            ), model.requests

        yield make


def converse(agent, *messages, **files):
    return run_task(agent, Task(id="a", ask=messages, says=".", **files))


def endings(requests):
    """What follows the last message's own text, in each request."""
    return [request.messages[-1].text.partition("\n\n")[2] for request in requests]


@pytest.mark.parametrize(
    ("follow_up", "wanted"),
    [("And Nvidia?", FOLLOW_UP), ("What is Tesla's stock price?", FOLLOW_UP), ("Who am I?", "")],
)
def test_a_follow_up_is_reminded_in_its_first_request_only(make_agent, follow_up, wanted):
    agent, requests = make_agent(calls("get_stock_price", ticker="AAPL"), "200.")
    converse(agent, "What is Apple's stock price?", follow_up)
    assert endings(requests) == ["", "", wanted, ""]
    assert requests[3].messages[-3].text == follow_up


def test_a_pinned_skill_does_not_make_a_follow_up(make_agent):
    agent, requests = make_agent(MULTIPLY, "156.")
    for message in ("What is 12 times 13?", "Never mind"):
        agent.ask(message, "sums", pinned=["math"])
    assert endings(requests)[2] == ""


@pytest.mark.parametrize("context", [None, 128_000])
def test_a_model_not_known_to_be_small_gets_no_reminders(make_agent, context):
    agent, requests = make_agent(MULTIPLY, MULTIPLY, WRITE, "Done.", context=context)
    converse(agent, TWO_PARTS)
    assert endings(requests) == [""] * 4
    assert [request.tool_choice for request in requests] == [None] * 4


def test_a_request_is_taken_one_part_at_a_time(make_agent):
    agent, requests = make_agent(MULTIPLY, WRITE, "Done.")
    converse(agent, TWO_PARTS)
    first, second, last = endings(requests)
    assert 'First: "What is 12 times 13"' in first
    assert 'Next: "Save it to sum.txt"' in second
    assert f'"{TWO_PARTS}"' in last
    assert [request.tool_choice for request in requests] == [None, "any", None]


def test_a_hint_comes_with_its_skills_part(make_agent):
    selector = Parts(math="What is 12 times 13?", database="count the rows in a.db")
    agent, requests = make_agent(MULTIPLY, "Done.", selector=selector)
    files = {"a.db": "CREATE TABLE t (n)"}
    converse(agent, "What is 12 times 13? Then count the rows in a.db", files=files)
    assert ["t(n)" in ending for ending in endings(requests)] == [False, True]


def test_a_missing_file_is_not_urged_again(make_agent):
    agent, requests = make_agent(calls("read_file", path="lost.txt"), "It is not there.")
    converse(agent, "Read lost.txt")
    assert (endings(requests)[1], requests[1].tool_choice) == ("", None)


def test_a_call_that_came_too_early_is_asked_for_again_but_not_required(make_agent):
    early, price = calls("multiply", a=7, b="price"), calls("get_stock_price", ticker="AAPL")
    selector = Parts(stocks="Apple shares", math="7 shares")
    agent, requests = make_agent(early, price, "Done.", selector=selector)
    converse(agent, "What are 7 Apple shares worth?")
    assert "Next:" in endings(requests)[2]
    assert [request.tool_choice for request in requests] == [None, "any", None]


def test_a_rejected_call_is_not_urged_again_and_a_paste_is_not_quoted_back(make_agent, tmp_path):
    agent, requests = make_agent(MULTIPLY, WRITE, "Not saved.")
    message = "What is 12 times 13? " + "Hello there. " * 400 + "Save it to sum.txt"
    agent.ask(message, "paste", workspace=tmp_path)
    agent.resume("paste", Decision("reject"), workspace=tmp_path)
    last = endings(requests)[-1]
    assert "Next:" not in last
    assert "Save it to sum.txt" in last
    assert len(last) < 400


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("What is 12 times 13?", MULTIPLY),
        ("What is 1 divided by 0?", calls("divide", a=1, b=0)),
        ("Save 156 to sum.txt", WRITE),
    ],
)
def test_a_call_that_is_repeated_in_vain_is_stopped(make_agent, message, call):
    agent, requests = make_agent(call, call, call, "Done.")
    converse(agent, message)
    assert [ending == REPEATED for ending in endings(requests)] == [False, False, True, True]
    assert [request.tool_choice for request in requests] == [None, None, "none", None]
    assert not requests[-1].tools


def test_a_die_may_show_the_same_face_twice(make_agent):
    @tool
    def roll() -> int:
        """Roll a die."""
        return 6

    dice = Skill("dice", "Roll dice.", tools=[roll], use_cases=["Roll two dice"])
    agent, requests = make_agent(calls("roll"), calls("roll"), "Twelve.", skills=[dice])
    assert converse(agent, "Roll two dice").turns[0].skill_calls[1].result == "6"
    assert endings(requests) == ["", "", ""]


def test_a_blank_search_is_kept_from_the_model_but_stays_in_the_thread(make_agent):
    @tool
    def find_shift(query: str = "") -> str:
        """Find shifts."""
        return "No shifts match." if query else "Friday: Ann"

    rota = Skill("rota", "Who is on duty.", tools=[find_shift])
    search = calls("find_shift", query="viernes")
    agent, requests = make_agent(search, "Ann.", skills=[rota], selector=Parts(rota="Who?"))
    turn = converse(agent, "Who?").turns[0]
    assert [call.result for call in turn.skill_calls] == ["No shifts match.", "Friday: Ann"]
    assert [m.type for m in requests[1].messages] == ["system", "human", "ai", "tool"]
    assert endings(requests)[1] == PICK.format(message="Who?")


def test_a_call_is_not_required_after_an_unexpected_skill_has_worked(make_agent):
    agent, requests = make_agent(MULTIPLY, "156.", selector=Parts(file="Read sum.txt"))
    agent.ask("Read sum.txt", pinned=["math"])
    assert "Next:" in endings(requests)[1]
    assert requests[1].tool_choice is None


def test_a_call_inside_a_program_serves_its_part(make_agent):
    program = calls("run_code", code="print(get_stock_price('AAPL'))")
    agent, requests = make_agent(program, "Done.", skills=SkillLibrary(only=["code", "stocks"]))
    agent.ask("What is Apple's stock price?", pinned=["code"])
    assert "Next:" not in endings(requests)[1]
