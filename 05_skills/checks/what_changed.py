from skillgraph.evaluation import Result, Task
from skillgraph.lesson import expect

HINT = "Make a dict from each earlier result's task.id to its passed, then walk the later ones."


def run(**outcomes):
    return [
        Result(Task(id=name, ask="Hi", says="Hello"), (), (), () if passed else ("wrong",))
        for name, passed in outcomes.items()
    ]


CASES = [
    ("nothing changed", run(a=True, b=False), run(a=True, b=False), [], []),
    ("the score is the same", run(a=True, b=False), run(a=False, b=True), ["b"], ["a"]),
    (
        "the order differs",
        run(a=False, b=True, c=False),
        run(c=True, a=True, b=True),
        ["a", "c"],
        [],
    ),
    ("a task was added and one removed", run(a=True, b=True), run(a=True, c=True, d=False), [], []),
]


def verify(what_changed):
    for case, before, after, mended, broken in CASES:
        found, wanted = what_changed(before, after), {"mended": mended, "broken": broken}
        expect(found == wanted, f"When {case}, it should give {wanted}, and gave {found}.")
