from skillgraph.lesson import expect

HINT = "Step through the words by size - overlap, and stop once a passage reaches the last word."

CASES = [
    (("a b c d e", 3, 1), ["a b c", "c d e"]),
    (("a b c d e f", 3, 1), ["a b c", "c d e", "e f"]),
    (("a b\nc  d", 2, 0), ["a b", "c d"]),
    (("a", 5, 2), ["a"]),
    (("", 5, 2), []),
]


def verify(answer):
    for arguments, wanted in CASES:
        got = answer(*arguments)
        expect(got == wanted, f"split_words{arguments} gave {got}, not {wanted}.")
