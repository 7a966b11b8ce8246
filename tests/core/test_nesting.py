import pytest

from skillgraph.support.untrusted import MAX_DEPTH, TooDeep, load_json, too_deep


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a": 1, "b":', "}")])
def test_json_is_read_up_to_the_limit_and_refused_by_name_past_it(opening, closing):
    def nested(depth):
        return opening * depth + '"[[["' + closing * depth

    assert load_json(nested(MAX_DEPTH), "The edit")
    for depth in (MAX_DEPTH + 1, 300, 100_000):
        with pytest.raises(TooDeep, match="The edit is nested more than 50 levels"):
            load_json(nested(depth), "The edit")


def test_a_value_that_holds_itself_is_too_deep():
    loop = []
    loop += [loop, loop]
    assert too_deep(loop)
