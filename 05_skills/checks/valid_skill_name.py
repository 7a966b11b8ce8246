from skillgraph.lesson import expect

HINT = "A name is runs of [a-z0-9]+ joined by single hyphens. Use re.fullmatch, and test len()."

GOOD = ["a", "pdf-tools", "web3-to-text", "x" * 64]
BAD = ["", "PDF", "pdf_tools", "pdf tools", "-pdf", "pdf-", "pdf--tools", "pdf\n", "x" * 65]


def verify(valid_name):
    for name in GOOD:
        expect(valid_name(name, name), f"{name!r} is a valid name, and you refused it.")
    for name in BAD:
        expect(not valid_name(name, name), f"{name!r} is not a valid name, and you accepted it.")
    expect(not valid_name("pdf", "pdf-tools"), "A name must equal its folder's name.")
