# Wrong: renames only the later of two
def merge_tools(by_server):
    merged, seen = [], set()
    for server, offered in by_server.items():
        for t in offered:
            renamed = t.model_copy(update={"name": f"{server}_{t.name}"})
            merged.append(renamed if t.name in seen else t)
            seen.add(t.name)
    return merged


# Wrong: renames every tool
def merge_tools(by_server):
    return [
        t.model_copy(update={"name": f"{server}_{t.name}"})
        for server, offered in by_server.items()
        for t in offered
    ]


# Wrong: renames the originals
def merge_tools(by_server):
    names = [t.name for offered in by_server.values() for t in offered]
    merged = []
    for server, offered in by_server.items():
        for t in offered:
            if names.count(t.name) > 1:
                t.name = f"{server}_{t.name}"
            merged.append(t)
    return merged


# Right: compares each server with the others
def merge_tools(by_server):
    merged = []
    for server, offered in by_server.items():
        elsewhere = {t.name for other in by_server if other != server for t in by_server[other]}
        for t in offered:
            prefix = f"{server}_" if t.name in elsewhere else ""
            merged.append(t.model_copy(update={"name": prefix + t.name}))
    return merged
