def clashes(skills):
    owners = {}
    for skill in skills.values():
        for tool in skill.tools:
            owners.setdefault(tool.name, []).append(skill.name)
    return {name: sorted(found) for name, found in owners.items() if len(found) > 1}
