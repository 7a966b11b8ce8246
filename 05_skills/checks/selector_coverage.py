from math import isclose

from skillgraph.lesson import expect

HINT = "Keep the messages whose label is not empty. `wanted <= chosen` tests for a subset."

LABELLED = {"exact": {"a"}, "spare": {"a"}, "half": {"a", "b"}, "missed": {"b"}, "chat": set()}
CHOSEN = {"exact": {"a"}, "spare": {"a", "b", "c"}, "half": {"a"}, "missed": set(), "chat": set()}


def verify(coverage):
    result = coverage(CHOSEN.get, LABELLED)
    expect(isinstance(result, tuple | list) and len(result) == 2, "Return two numbers.")
    covered, chosen = result
    expect(isclose(covered, 0.5), f"2 of 4 messages got all that they need: 0.5, not {covered}.")
    expect(isclose(chosen, 1.25), f"Those 4 messages got 1.25 skills on average, not {chosen}.")
