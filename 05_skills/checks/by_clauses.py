from skillgraph.lesson import expect

HINT = r'Split with re.split(r"\b(?:and|then)\b", message). The \b keeps "Poland" whole.'

CASES = {
    "files": {"files"},
    "files, then burgers": {"files", "burgers"},
    "files and then burgers and sums": {"files", "burgers", "sums"},
    "Poland and Athens": {"poland", "athens"},
}


def verify(by_clauses):
    def select(part):
        expect(part.strip(" ,"), "select was called with an empty part.")
        return {part.strip(" ,").lower()}

    for message, parts in CASES.items():
        result = by_clauses(message, select)
        expect(
            result == parts,
            f"With a selector that echoes each part, {message!r} should give {sorted(parts)}, "
            f"and gave {result}.",
        )
