from skillgraph.lesson import expect

HINT = "If a value is a dict, flatten it first, and put the key and _ before each of its names."


def verify(flatten):
    for nested, wanted in [
        ({"kg": 2}, {"kg": 2}),
        ({"to": {"name": "Ana"}, "rush": False}, {"to_name": "Ana", "rush": False}),
        ({"a": {"b": {"c": {"d": None}}, "e": 0}}, {"a_b_c_d": None, "a_e": 0}),
        ({"box": {"items": [{"a": {"kg": 1}}]}}, {"box_items": [{"a": {"kg": 1}}]}),
    ]:
        got = flatten(nested)
        expect(got == wanted, f"{nested} should give {wanted}, but gave {got}.")
