from langgraph.store.memory import InMemoryStore

from skillgraph.lesson import expect

HINT = "search returns 10 items unless told otherwise. Repeat it until it finds nothing."


def verify(forget_user):
    store = InMemoryStore()
    for number in range(25):
        for user in ("ana", "anabel"):
            store.put(("facts", user), str(number), {"text": f"Fact {number}"})

    count = forget_user(store, "ana")
    left = len(store.search(("facts", "ana"), limit=100))
    expect(left == 0, f"{left} of Ana's 25 facts are still there.")
    expect(len(store.search(("facts", "anabel"), limit=100)) == 25, "Another user lost facts.")
    expect(count == 25, f"25 facts were deleted, but the function returned {count!r}.")
    expect(forget_user(store, "nobody") == 0, "For a user without facts, return 0.")
