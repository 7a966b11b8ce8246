"""Sources mark a reply's figures. They hold no call back, and withdraw no reply."""

from datetime import date

from skillgraph.testing import calls

ADD = calls("add", a=170, b=221)


def test_a_figure_from_nowhere_is_marked_and_the_reply_stands(make_agent):
    agent = make_agent(ADD, "It is 391, or 5870.")
    turn = agent.ask("Add 170 and 221")
    assert (turn.reply, len(agent.requests)) == ("It is 391, or 5870.", 2)
    assert [(s.text, s.call_id, s.marked) for s in turn.sources] == [
        ("391", turn.skill_calls[0].id, False),
        ("5870", "", True),
    ]


def test_a_rounded_figure_and_the_date_have_a_source(make_agent):
    assert not make_agent(ADD, f"About 390, on {date.today()}.").ask("Add 170 and 221").unsourced


def test_a_value_that_the_model_knows_goes_to_approval(make_agent):
    turn = make_agent(calls("send", to="DGS10")).ask("Send it to the ten-year series")
    assert [call.args for call in turn.pending] == [{"to": "DGS10"}]
