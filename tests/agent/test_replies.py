"""What a turn keeps of the model's text, and what it says about it."""

import json
from dataclasses import replace

import pytest
from langchain.agents.middleware import after_model, wrap_model_call
from langchain_core.messages import AIMessage, HumanMessage, RemoveMessage

from skillgraph import SkillAgent
from skillgraph.events import Decision, Retract, Token, Turn
from skillgraph.models import ModelError
from skillgraph.testing import ScriptedModel, calls
from skillgraph.ui import Exchange

ADD = calls("add", a=170, b=221)


def saying(text, reply):
    return reply.model_copy(update={"content": text})


def ended(text, reason):
    return AIMessage(text, response_metadata={"finish_reason": reason})


def shown(events):
    """The texts and tools on a chat's screen just before the end, and at the end."""
    exchange, screens = Exchange("Go"), []
    for event in events:
        exchange.apply(event)
        screens.append([getattr(step, "tool", step) for step in exchange.steps])
    return screens[-2:]


def test_text_that_comes_with_a_call_is_kept_through_approval_and_reload(make_agent):
    replies = saying("First the sum.", ADD), saying("Now I send it.", calls("send", to="ana"))
    make_agent(*replies).ask("Go", "t")
    agent = make_agent("Sent 391.")
    turn = agent.resume("t", Decision("approve"))
    (saved,) = agent.threads.read("t")
    whole = ["First the sum.", "add", "Now I send it.", "send", "Sent 391."]
    assert (saved, saved.reply) == (turn, "Sent 391.")
    assert shown(saved.events()) == [whole, whole]


@pytest.mark.parametrize("streams", [False, True])
@pytest.mark.parametrize(
    ("reply", "shortfall", "words"),
    [
        (ended("The three steps are", "length"), "cut", "cut off"),
        (ended("", "length"), "cut", "cut off"),
        (ended("Well,", "content_filter"), "refused", "declined"),
        (ended("Well,", "error"), "broken", "broke the reply off"),
        (ended(" \n", "stop"), "empty", "empty reply"),
    ],
)
def test_a_reply_that_falls_short_says_so(make_agent, reply, shortfall, words, streams):
    agent = make_agent(reply, "Hello.")
    turn = list(agent.stream("Go", "t"))[-1].turn if streams else agent.ask("Go", "t")
    assert (turn.status, turn.shortfall, turn.reply) == ("incomplete", shortfall, reply.text)
    assert words in turn.error
    assert words in Exchange.from_turn(turn).blocks()[-1]
    assert agent.ask("Hi", "t").status == "done"
    assert agent.threads.read("t")[0] == turn


def test_a_refusal_sent_apart_is_the_reply(make_agent):
    turn = make_agent(AIMessage("", additional_kwargs={"refusal": "I will not."})).ask("Go")
    assert (turn.shortfall, turn.reply) == ("refused", "I will not.")


@wrap_model_call
async def asks_twice(request, handler):
    response = await handler(request)
    return await handler(request) if "999" in response.result[0].text else response


@after_model(can_jump_to=["model"])
def asks_again(state, runtime):
    if "999" in state["messages"][-1].text:
        return {"messages": [HumanMessage("Check 999.")], "jump_to": "model"}


@after_model(can_jump_to=["model"])
def removes(state, runtime):
    if "999" in (draft := state["messages"][-1]).text:
        return {"messages": [RemoveMessage(draft.id)], "jump_to": "model"}


@pytest.mark.parametrize("middleware", [asks_twice, asks_again, removes])
@pytest.mark.parametrize(
    ("second_try", "steps"),
    [(["I do not know."], ["I do not know."]), ([ADD, "It is 391."], ["add", "It is 391."])],
)
def test_a_draft_is_taken_back(make_agent, middleware, second_try, steps):
    agent = make_agent("It is 999.", *second_try, middleware=[middleware])
    events = list(agent.stream("Go", "t"))
    assert (shown(events), events.count(Retract())) == ([steps, steps], 1)
    assert "999" not in json.dumps(agent.threads.read("t")[0].to_dict()["preambles"])
    assert agent.threads.read("t")[0].reply == steps[-1]


def test_a_draft_is_gone_even_if_the_second_try_fails(make_agent):
    agent = make_agent("It is 999.", ModelError("Down."), middleware=[asks_twice])
    assert shown(agent.stream("Go", "t")) == [[], []]
    assert agent.threads.read("t")[0].reply == ""


def test_a_reply_that_middleware_rewrites_is_shown_as_rewritten(make_agent):
    @wrap_model_call
    async def hides(request, handler):
        response = await handler(request)
        return replace(response, result=[saying("It is secret.", response.result[0])])

    events = list(make_agent("It is 999.", middleware=[hides]).stream("Go"))
    assert events[-3:-1] == [Retract(), Token("It is secret.")]


def origins(turn):
    return {source.text: (source.origin, source.marked) for source in turn.sources}


def test_the_turn_says_where_each_figure_came_from(make_agent):
    reply = "170 and 221 make 391, for desk 4410, ticket KQ-7731."
    agent = make_agent(ADD, reply, system_prompt="You serve desk 4410.")
    turn = agent.ask("Add 170 and 221", "t")
    assert origins(turn) == {
        "170": ("user", False),
        "221": ("user", False),
        "391": ("tool", False),
        "4410": ("instructions", False),
        "KQ-7731": ("nowhere", True),
    }
    assert turn.sources[2].call_id == turn.skill_calls[0].id
    assert agent.threads.read("t") == [turn]
    *_, text, footer = Exchange.from_turn(turn).blocks()
    assert text.count("<mark>") == 1
    assert "ticket <mark>KQ-7731</mark>." in text
    assert "<b>391</b>: from add" in footer


def test_an_earlier_result_is_a_source_and_an_earlier_invention_is_not(make_agent):
    agent = make_agent(ADD, "391, and 5870.", "I said 391 and 5870.")
    agent.ask("Add", "t")
    assert [source.text for source in agent.ask("What?", "t").unsourced] == ["5870"]


def test_a_middlewares_complaint_is_no_source(make_agent):
    @after_model(can_jump_to=["model"])
    def complains(state, runtime):
        if len(state["messages"]) == 2:
            return {"messages": [HumanMessage("Check 5870.")], "jump_to": "model"}

    turn = make_agent(*["It is 5870."] * 4, middleware=[complains]).ask("Go")
    assert origins(turn) == {"5870": ("nowhere", True)}


def test_without_tools_general_knowledge_is_not_marked():
    model = ScriptedModel(replies=["Everest is 8,849 m high."])
    with SkillAgent(model, skills=[]) as agent:
        assert origins(agent.ask("How high is Everest?")) == {
            "8,849": ("nowhere", False),
        }


def test_a_turn_saved_before_these_fields_opens():
    old = Turn("t", "Hi", "Hello.").to_dict()
    for key in ("shortfall", "preambles", "sources"):
        del old[key]
    assert Turn.from_dict(old) == Turn("t", "Hi", "Hello.")
