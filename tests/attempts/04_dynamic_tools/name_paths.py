# Wrong: first come, first served, so a path of one key can lose its name
def name_paths(paths):
    names = {}
    for path in paths:
        name = "_".join(path)
        while name in names:
            name += "_2"
        names[name] = path
    return names


# Wrong: assumes that the numbered name is free
def name_paths(paths):
    names = {}
    for path in sorted(paths, key=len):
        name = "_".join(path)
        names[f"{name}_2" if name in names else name] = path
    return names


# Wrong: numbers every longer path, even when its name is free
def name_paths(paths):
    return {
        path[0] if len(path) == 1 else f"{'_'.join(path)}_{number}": path
        for number, path in enumerate(paths)
    }


# Right: hands out the free names, then pads the rest with underscores
def name_paths(paths):
    names = {path[0]: path for path in paths if len(path) == 1}
    for path in paths:
        names.setdefault("_".join(path), path)
    for path in paths:
        if path not in names.values():
            name = "__".join(path)
            while name in names:
                name += "_"
            names[name] = path
    return names
