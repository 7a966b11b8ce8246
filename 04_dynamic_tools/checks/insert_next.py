from copy import deepcopy

from skillgraph.lesson import expect

HINT = "Find the position of the first open task, and join two slices around the new one."


def verify(insert_next):
    for ticks, position in [([True, False, False], 2), ([False], 1), ([True, True], 2), ([], 0)]:
        plan = [{"objective": f"task {n}", "done": done} for n, done in enumerate(ticks)]
        before = deepcopy(plan)
        wanted = [*before[:position], {"objective": "new", "done": False}, *before[position:]]
        got = insert_next(plan, "new")
        expect(plan == before, "The old plan was changed. Build a new list.")
        expect(got == wanted, f"For {before}, expected {wanted}, but got {got}.")
