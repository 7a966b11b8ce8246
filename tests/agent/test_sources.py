"""What the agent does about a figure, a deed or an argument from nowhere."""

import pytest

from skillgraph.agent.middleware.sources import AGAIN
from skillgraph.testing import calls

ADD = calls("add", a=170, b=221)


@pytest.mark.parametrize("draft", ["It is 5870.", "I have cancelled your order."])
def test_an_invention_gets_one_more_try_and_is_not_saved(make_agent, draft):
    agent = make_agent(ADD, draft, "It is 391.", "Bye.")
    turn = agent.ask("Add 170 and 221", "t")
    assert (turn.reply, list(turn.unsourced)) == ("It is 391.", [])
    assert agent.requests[-1].messages[-1].text.endswith(AGAIN)
    agent.ask("Bye", "t")
    assert not any(draft in m.text or AGAIN in m.text for m in agent.requests[-1].messages)


def test_the_second_try_may_call_the_tool(make_agent):
    turn = make_agent("It is 5870.", ADD, "It is 391.").ask("Add 170 and 221")
    assert (turn.reply, turn.skill_calls[0].result) == ("It is 391.", "391")


def test_an_invention_that_stays_is_marked(make_agent):
    agent = make_agent(ADD, "It is 5870.", "It is 5871.")
    assert [source.text for source in agent.ask("Add 170 and 221").unsourced] == ["5871"]
    assert len(agent.requests) == 3


def test_a_rounded_figure_costs_no_second_try(make_agent):
    agent = make_agent(ADD, "About 390.")
    assert not agent.ask("Add 170 and 221").unsourced
    assert len(agent.requests) == 2


@pytest.mark.parametrize("to", ["<recipient>", "ana@firm.example"])
def test_a_call_on_a_made_up_value_is_neither_offered_for_approval_nor_run(make_agent, sent, to):
    turn = make_agent(calls("send", to=to), "What is her address?").ask("Send it to Ana")
    assert (turn.status, sent) == ("done", [])
    assert turn.skill_calls[0].result.startswith("Held back:")
