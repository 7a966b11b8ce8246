# Wrong: a pin beats a ban
def pin(selected, pinned, disabled):
    return list(dict.fromkeys([*(name for name in selected if name not in disabled), *pinned]))


# Wrong: a skill that is both selected and pinned appears twice
def pin(selected, pinned, disabled):
    return [name for name in [*selected, *pinned] if name not in disabled]


# Wrong: removes only the first copy of a disabled name
def pin(selected, pinned, disabled):
    active = [*selected, *pinned]
    for name in disabled:
        if name in active:
            active.remove(name)
    return list(dict.fromkeys(active))


# Right: set arithmetic, put back in order
def pin(selected, pinned, disabled):
    named = [*selected, *pinned]
    return sorted(set(named).difference(disabled), key=named.index)
