from skillgraph.lesson import expect

HINT = 'As text, "11" comes before "9". Make `dollars` a number, and mind the word "or".'
TITLES = {"Dune", "Solaris", "Kindred", "Emma", "The Moonstone"}
CASES = {9: {"Solaris", "Emma", "The Moonstone"}, 8.5: {"Emma", "The Moonstone"}, 100: TITLES}


def verify(books_up_to):
    kind = str(books_up_to.args.get("dollars"))
    expect(
        "string" not in kind and ("number" in kind or "integer" in kind), "`dollars` is no number."
    )
    for dollars, wanted in (CASES | {5: set()}).items():
        if dollars % 1 and "number" not in kind:
            continue
        result = str(books_up_to.invoke({"dollars": dollars}))
        found = {title for title in TITLES if title in result}
        expect(found == wanted, f"Up to {dollars} it should find {sorted(wanted)}, not {result!r}.")
        expect(any(map(str.isalpha, result)), "An empty result looks like a fault. Use words.")
