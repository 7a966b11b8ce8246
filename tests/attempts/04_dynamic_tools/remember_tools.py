# Wrong: cuts new names at the limit
def remember(new, earlier, limit):
    return list(dict.fromkeys(new + earlier))[:limit]


# Wrong: the slice goes negative when the new names pass the limit
def remember(new, earlier, limit):
    return new + [name for name in earlier if name not in new][: limit - len(new)]


# Wrong: cuts before it removes repeats
def remember(new, earlier, limit):
    return list(dict.fromkeys(new + earlier[: max(0, limit - len(new))]))


# Right: takes everything, then drops old names from the end
def remember(new, earlier, limit):
    both = [*new, *earlier]
    names = sorted(set(both), key=both.index)
    while len(names) > limit and names[-1] not in new:
        names.pop()
    return names
