# Wrong: stops at the default limit of ten
def forget_user(store, user):
    found = store.search(("facts", user))
    for item in found:
        store.delete(item.namespace, item.key)
    return len(found)


# Wrong: moves the offset on while deleting
def forget_user(store, user):
    count = 0
    while page := store.search(("facts", user), offset=count):
        for item in page:
            store.delete(item.namespace, item.key)
        count += len(page)
    return count


# Wrong: counts only the last page
def forget_user(store, user):
    count = 0
    while page := store.search(("facts", user)):
        for item in page:
            store.delete(item.namespace, item.key)
        count = len(page)
    return count


# Right: lists every page first, then deletes
def forget_user(store, user):
    keys = []
    while page := store.search(("facts", user), limit=25, offset=len(keys)):
        keys += [item.key for item in page]
    for key in keys:
        store.delete(("facts", user), key)
    return len(keys)
