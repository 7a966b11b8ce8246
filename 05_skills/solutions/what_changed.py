def what_changed(before, after):
    earlier = {result.task.id: result.passed for result in before}
    changes = {"mended": [], "broken": []}
    for result in sorted(after, key=lambda result: result.task.id):
        if earlier.get(result.task.id, result.passed) != result.passed:
            changes["mended" if result.passed else "broken"].append(result.task.id)
    return changes
