# Wrong: replaces the closest fact however far it is
def save(store, user, fact):
    found = store.search(("facts", user), query=fact, limit=1)
    store.put(("facts", user), found[0].key if found else fact.lower(), {"text": fact})


# Wrong: searches everybody's facts
def save(store, user, fact):
    found = store.search(("facts",), query=fact, limit=1)
    if found and found[0].score > 0.6:
        store.delete(found[0].namespace, found[0].key)
    store.put(("facts", user), fact.lower(), {"text": fact})


# Wrong: deletes after saving, so a repeated fact vanishes
def save(store, user, fact):
    found = store.search(("facts", user), query=fact, limit=1)
    store.put(("facts", user), fact.lower(), {"text": fact})
    if found and found[0].score > 0.6:
        store.delete(("facts", user), found[0].key)


# Right: deletes the close fact and saves under a random key
from uuid import uuid4


def save(store, user, fact):
    closest = max(store.search(("facts", user), query=fact), key=lambda f: f.score, default=None)
    if closest is not None and closest.score > 0.6:
        store.delete(closest.namespace, closest.key)
    store.put(("facts", user), uuid4().hex, {"text": fact})
