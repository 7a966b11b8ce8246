"""A turn's steps follow the model's context, and a turn that runs out of them can go on."""

import pytest

from skillgraph.agent import AgentError
from skillgraph.testing import calls


def sums(count):
    return [calls("add", a=number, b=1) for number in range(count)]


def test_a_model_of_unknown_size_may_make_many_calls(make_agent):
    turn = make_agent(*sums(30), "Done.").ask("Go")
    assert (turn.reply, len(turn.skill_calls)) == ("Done.", 30)


def test_a_turn_at_its_limit_says_what_is_done_and_goes_on(make_agent, last_prompt):
    agent = make_agent(*sums(14), "Done.", context=8192)
    with pytest.raises(AgentError, match=r'limit of 12 .*add \(12\).*"continue"'):
        agent.ask("Go", "t")
    assert agent.ask("continue", "t").reply == "Done."
    assert [kind for kind, _ in last_prompt(agent)].count("tool") == 14


def test_a_loop_is_told_to_answer_and_then_stopped(make_agent):
    agent = make_agent(calls("add", a=1, b=1), repeat=True)
    with pytest.raises(AgentError, match="kept repeating"):
        agent.ask("Go")
    assert [request.tool_choice for request in agent.requests] == [*[None] * 4, "none"]
