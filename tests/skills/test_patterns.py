import pytest

from skillgraph.skills import LocalSelector, Skill


def billing(*patterns):
    skill = Skill("billing", "Looks after a firm's accounts.")
    skill.patterns = patterns
    return skill


def test_a_pattern_that_would_run_for_years_is_named_and_the_next_is_tried(caplog):
    pattern = r"(\w|\w\w)+ invoice"
    selection = LocalSelector().select("a" * 90 + "! invoice ACME", [billing(pattern, "acme")])
    assert "billing" in selection.parts
    assert f"'billing': The pattern `{pattern}` was stopped" in caplog.text


@pytest.mark.parametrize(("ending", "matches"), [("send the invoice", True), ("go home", False)])
def test_nested_repeats_give_the_right_answer(ending, matches):
    message = f"Have a look at all of these things when you have a moment or two, then {ending}"
    selection = LocalSelector().select(message, [billing(r"(\w+ ?)+ invoice")])
    assert ("billing" in selection.parts) is matches
