from skillgraph.lesson import expect

HINT = "The lambda looks `text` up when it is clicked, and by then the loop is over."
EXAMPLES = ["Water the fern", "What day is it?", "Help"]


def verify(example_buttons):
    sent = []
    buttons = list(example_buttons(EXAMPLES, sent.append))
    expect(not sent, f"{sent} went off before any click.")
    expect([b.description for b in buttons] == EXAMPLES, "Each example needs its own button.")
    for button in [*buttons[::-1], *buttons]:
        sent.clear()
        button.click()
        expect(sent == [button.description], f"A click on {button.description!r} sent {sent}.")
