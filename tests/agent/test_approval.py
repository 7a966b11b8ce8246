import pytest
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.messages import AIMessage

from skillgraph.agent import AgentError
from skillgraph.events import Decision
from skillgraph.testing import calls
from skillgraph.toolbox import Toolbox


def together(*replies):
    return AIMessage("", tool_calls=[reply.tool_calls[0] for reply in replies])


def test_a_call_waits_and_is_approved_after_a_restart(make_agent, sent):
    events = list(make_agent(calls("send", to="ana")).stream("Send it", "t"))
    assert [event.type for event in events] == ["skills", "tool_call", "approval", "done"]
    assert (events[-1].turn.status, sent) == ("waiting", [])

    agent = make_agent("Sent.")
    assert agent.threads.read("t")[0].events() == events
    turn = agent.resume("t", Decision("approve"))
    assert (turn.reply, turn.active_skills, sent) == ("Sent.", ["office"], ["ana"])
    assert [call.result for call in turn.skill_calls] == ["Sent to ana."]
    assert agent.threads.read("t") == [turn]
    with pytest.raises(AgentError, match="Nothing in thread 't' is waiting"):
        agent.resume("t", Decision("approve"))


def test_each_call_gets_its_own_decision(make_agent, sent):
    sends = [calls("send", to=name) for name in ("ana", "ben", "cy")]
    agent = make_agent(together(*sends, calls("add", a=1, b=2)), "Done.")
    ana, ben, cy = agent.ask("Send", "t").pending

    decisions = {
        ana.id: Decision("approve"),
        ben.id: Decision("edit", {"to": "bea"}),
        cy.id: Decision("reject", reason="Not Cy."),
    }
    turn = agent.resume("t", decisions)
    assert sorted(sent) == ["ana", "bea"]
    assert [call.args.get("to") for call in turn.skill_calls] == ["ana", "bea", "cy", None]
    assert "Not Cy." in turn.skill_calls[2].result
    assert turn.skill_calls[3].result == "3"


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (Decision("edit", {"to": "ben", "copies": "many"}), "copies: 'many'"),
        (Decision("edit", {}), "'to' is a required"),
        (Decision("edit"), "new arguments"),
        (Decision("maybe"), "'maybe' is not a decision"),
        (None, "one decision for each"),
    ],
)
def test_one_bad_decision_runs_nothing(make_agent, sent, second, cause):
    agent = make_agent(together(calls("send", to="ana"), calls("send", to="ben")), "Done.")
    ana, ben = agent.ask("Send", "t").pending
    decisions = {ana.id: Decision("approve")} | ({ben.id: second} if second else {})
    with pytest.raises(AgentError, match=cause):
        agent.resume("t", decisions)
    assert sent == []

    agent.resume("t", Decision("approve"))
    assert sorted(sent) == ["ana", "ben"]


def test_a_new_message_closes_a_waiting_call_unrun(make_agent, sent, last_prompt):
    agent = make_agent(together(calls("send", to="ana"), calls("add", a=1, b=2)), "All right.")
    agent.ask("Send", "t")
    agent.ask("Never mind", "t")

    assert sent == []
    assert last_prompt(agent)[2:] == [
        ("tool", "Not run: the user did not approve it."),
        ("tool", "3"),
        ("human", "Never mind"),
    ]
    assert [(turn.status, turn.pending) for turn in agent.threads.read("t")] == [
        ("stopped", ()),
        ("done", ()),
    ]


def test_an_approval_does_not_cover_the_next_call(make_agent, sent):
    agent = make_agent(calls("send", to="ana"), calls("send", to="ben"))
    agent.ask("Send", "t")
    turn = agent.resume("t", Decision("approve"))
    assert (sent, [call.args for call in turn.pending]) == (["ana"], [{"to": "ben"}])


def test_langchains_batched_approval_works_too(make_agent):
    review = HumanInTheLoopMiddleware({"add": True})
    agent = make_agent(calls("add", a=1, b=2), "Done.", middleware=[review])
    assert [call.tool for call in agent.ask("Add", "t").pending] == ["add"]
    (call,) = agent.resume("t", Decision("edit", {"a": 40, "b": 2})).skill_calls
    assert call.result.endswith("42")


def test_a_program_asks_for_each_of_its_calls_across_restarts(make_agent, sent):
    program = calls("run_code", code='send(to="ana")\nsend(to="ben")\nadd(a=2**70, b=1)')
    (first,) = make_agent(program, toolbox=Toolbox(code=True)).ask("Send", "t").pending
    agent = make_agent("Done.", toolbox=Toolbox(code=True))
    (second,) = agent.resume("t", {first.id: Decision("approve")}).pending
    assert (first.args, second.args, sent) == ({"to": "ana"}, {"to": "ben"}, ["ana"])
    with pytest.raises(AgentError, match="one decision for each"):
        agent.resume("t", {first.id: Decision("approve")})
    with pytest.raises(AgentError, match="do not suit send"):
        agent.resume("t", Decision("edit", {"to": 5}))

    turn = agent.resume("t", Decision("approve"))
    assert sent == ["ana", "ben"]
    assert [call.tool for call in turn.skill_calls] == ["run_code", "send", "send", "add"]
