from skillgraph.lesson import expect

HINT = "retrieve returns (source, score) pairs. Count the cases whose source is among them."


def retrieve(question, k=3):
    return [(source, 0.5) for source in question[:k]]


def verify(answer):
    # Each question spells out its own ranking, so "a" comes first, second, fourth and never.
    cases = {"abcd": "a", "bacd": "a", "bcda": "a", "bcde": "a"}
    for k, wanted in [(1, 0.25), (2, 0.5), (4, 0.75)]:
        got = answer(k, retrieve, cases)
        expect(got == wanted, f"With k={k} the share should be {wanted}, not {got}.")
