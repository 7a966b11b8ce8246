def discover_safely(folder):
    skills, problems = [], {}
    for path in sorted(folder.glob("*_skill.py")):
        try:
            skills.append(load(path))
        except Exception as error:
            problems[path.name] = str(error)
    return skills, problems
