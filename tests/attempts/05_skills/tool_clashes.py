# Wrong: the owners are not sorted
def clashes(skills):
    owners = {}
    for skill in skills.values():
        for tool in skill.tools:
            owners.setdefault(tool.name, []).append(skill.name)
    return {name: found for name, found in owners.items() if len(found) > 1}


# Wrong: keeps only two of the owners
def clashes(skills):
    first, found = {}, {}
    for skill in skills.values():
        for tool in skill.tools:
            if tool.name in first:
                found[tool.name] = sorted([first[tool.name], skill.name])
            else:
                first[tool.name] = skill.name
    return found


# Wrong: loosens the filter, so every tool is a clash
def clashes(skills):
    owners = {}
    for skill in skills.values():
        for tool in skill.tools:
            owners.setdefault(tool.name, []).append(skill.name)
    return {name: sorted(found) for name, found in owners.items() if len(found) >= 1}


# Right: sorts the pairs and groups them
from itertools import groupby


def clashes(skills):
    pairs = sorted({(tool.name, skill.name) for skill in skills.values() for tool in skill.tools})
    groups = {name: [p[1] for p in group] for name, group in groupby(pairs, lambda p: p[0])}
    return {name: owners for name, owners in groups.items() if owners[1:]}
