from copy import deepcopy

from skillgraph.lesson import expect

HINT = "Find the position of the first open task, and join two slices around the new one."
CASES = [
    ([True, False, False], 2),
    ([False, True, False], 1),
    ([False], 1),
    ([True, True], 2),
    ([], 0),
]


def verify(insert_next):
    for ticks, position in CASES:
        plan = [{"objective": f"task {n}", "done": done} for n, done in enumerate(ticks)]
        before = deepcopy(plan)
        wanted = [*before[:position], {"objective": "new", "done": False}, *before[position:]]
        got = insert_next(plan, "new")
        expect(plan == before, "The old plan was changed. Build a new list.")
        expect(isinstance(got, list), f"Return the new plan, a list, not {got!r}.")
        task = wanted[position]
        expect(task in got, f"The new plan should hold {task}, but is {got}.")
        expect(
            got.index(task) == position,
            f"When done is {ticks}, the new task goes at index {position}, not {got.index(task)}.",
        )
        expect(got == wanted, f"The other tasks should stay as they were, but the plan is {got}.")
