# Wrong: drops query values of zero or False
def request_parts(path, parameters, arguments):
    pieces = {p["name"]: one_piece(arguments[p["name"]]) for p in parameters if p["in"] == "path"}
    names = [p["name"] for p in parameters if p["in"] == "query"]
    return path.format(**pieces), {name: arguments[name] for name in names if arguments.get(name)}


# Wrong: whatever is not in the path goes into the query
def request_parts(path, parameters, arguments):
    pieces = {p["name"]: one_piece(arguments[p["name"]]) for p in parameters if p["in"] == "path"}
    return path.format(**pieces), {k: v for k, v in arguments.items() if k not in pieces}


# Wrong: cleans every argument for the path, so an empty query value is refused
def request_parts(path, parameters, arguments):
    filled = path.format(**{name: one_piece(value) for name, value in arguments.items()})
    names = [p["name"] for p in parameters if p["in"] == "query"]
    return filled, {name: arguments[name] for name in names if name in arguments}


# Right: walks the arguments, and replaces each placeholder
def request_parts(path, parameters, arguments):
    known, query = {(p["in"], p["name"]) for p in parameters}, {}
    for name, value in arguments.items():
        if ("path", name) in known:
            path = path.replace("{" + name + "}", one_piece(value))
        if ("query", name) in known:
            query[name] = value
    return path, query
