from skillgraph.lesson import expect

HINT = "Call prefers(question, a, b) and prefers(question, b, a). Each returns a reply's text."
JUDGES = {
    "always takes the first": (lambda question, a, b: a, None),
    "always takes the second": (lambda question, a, b: b, None),
    "takes the longer": (lambda question, a, b: max(a, b, key=len), "On Friday."),
    "takes the shorter": (lambda question, a, b: min(a, b, key=len), "Soon."),
}


def verify(winner):
    for habit, (prefers, wanted) in JUDGES.items():
        for replies in (("Soon.", "On Friday."), ("On Friday.", "Soon.")):
            found = winner(prefers, "When?", *replies)
            expect(
                found == wanted, f"If the judge {habit}, {replies} gives {wanted!r}, not {found!r}."
            )
