def forget_user(store, user):
    count = 0
    # A search returns ten items at most, unless it is given another limit.
    while items := store.search(("facts", user)):
        for item in items:
            store.delete(item.namespace, item.key)
        count += len(items)
    return count
