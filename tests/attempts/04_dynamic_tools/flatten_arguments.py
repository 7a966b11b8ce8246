# Wrong: keeps only the nearest parent's name
def flatten_arguments(arguments, prefix=""):
    flat = {}
    for key, value in arguments.items():
        if isinstance(value, dict):
            flat |= flatten_arguments(value, f"{key}_")
        else:
            flat[prefix + key] = value
    return flat


# Wrong: flattens the objects inside lists too
def flatten_arguments(arguments):
    flat = {}
    for key, value in arguments.items():
        if isinstance(value, dict):
            flat |= {f"{key}_{name}": leaf for name, leaf in flatten_arguments(value).items()}
        elif isinstance(value, list):
            flat[key] = [flatten_arguments(v) if isinstance(v, dict) else v for v in value]
        else:
            flat[key] = value
    return flat


# Wrong: loses False and zero
def flatten_arguments(arguments):
    flat = {}
    for key, value in arguments.items():
        if isinstance(value, dict):
            flat |= {f"{key}_{name}": leaf for name, leaf in flatten_arguments(value).items()}
        elif value:
            flat[key] = value
    return flat


# Right: a queue in place of recursion
def flatten_arguments(arguments):
    flat, waiting = {}, list(arguments.items())
    while waiting:
        name, value = waiting.pop(0)
        if isinstance(value, dict):
            waiting += [(f"{name}_{key}", inner) for key, inner in value.items()]
        else:
            flat[name] = value
    return flat
