from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.trace import set_span_in_context

from skillgraph.lesson import expect

HINT = "Keep each span's length under span.context.span_id, and take it off span.parent.span_id's."
# name, parent's row, start, end
CASES = {
    "tool": [("turn", None, 0, 10), ("node", 0, 1, 9), ("tool", 1, 2, 8)],
    "node": [("turn", None, 0, 20), ("node", 0, 1, 19), ("a", 1, 2, 8), ("b", 2, 2, 7)],
    "step": [("turn", None, 0, 20), ("step", 0, 0, 20), ("a", 1, 2, 14), ("b", 2, 3, 9)],
    "turn": [("turn", None, 0, 12), ("a", 0, 1, 4), ("b", 0, 5, 8)],
    "save": [("turn", None, 0, 14), ("chat", 0, 0, 4), ("chat", 0, 4, 8), ("save", 0, 8, 13)],
}


def verify(slowest):
    tracer = TracerProvider().get_tracer("check")
    for wanted, rows in CASES.items():
        spans = []
        for name, parent, begin, end in rows:
            within = None if parent is None else set_span_in_context(spans[parent])
            spans.append(tracer.start_span(name, within, start_time=1000 + begin))
            spans[-1].end(1000 + end)
        for ordered in (spans, spans[::-1]):
            found = slowest(list(ordered))
            expect(
                found == wanted,
                f"For (name, parent's place, start, end) {rows} it is {wanted!r}, not {found!r}.",
            )
