from skillgraph.lesson import expect

HINT = "percentages(text) gives a set, and `a <= b` asks whether all of a is in b."
PASSAGES = "Real GDP fell 12.9% in 1932 and 1.2% in 1933."
CASES = {
    "It fell 12.9% in 1932.": True,
    "It fell 1.2%, after 12.9%.": True,
    "It fell two years running.": True,
    "It fell 12.9%, then 3.4%.": False,
    "It fell 2.9% in 1932.": False,
    "It fell 1933%.": False,
}


def verify(checked_note):
    for note, is_backed in CASES.items():
        wanted, given = note if is_backed else "Not found.", checked_note(note, PASSAGES)
        expect(
            given == wanted, f"With {PASSAGES!r}, {note!r} should give {wanted!r}, not {given!r}."
        )
