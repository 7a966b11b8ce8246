import uuid


def save(store, user, fact):
    closest = store.search(("facts", user), query=fact, limit=1)
    key = closest[0].key if closest and closest[0].score > 0.6 else str(uuid.uuid4())
    store.put(("facts", user), key, {"text": fact})
