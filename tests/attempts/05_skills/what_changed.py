# Wrong: pairs the results by position
def what_changed(before, after):
    pairs = [(old, new) for old, new in zip(before, after) if old.task.id == new.task.id]
    return {
        "mended": sorted(new.task.id for old, new in pairs if new.passed and not old.passed),
        "broken": sorted(new.task.id for old, new in pairs if old.passed and not new.passed),
    }


# Wrong: counts tasks that are in one run only
def what_changed(before, after):
    old, new = ({run.task.id for run in runs if run.passed} for runs in (before, after))
    return {"mended": sorted(new - old), "broken": sorted(old - new)}


# Wrong: the ids are not sorted
def what_changed(before, after):
    old = {run.task.id: run.passed for run in before}
    changed = [run for run in after if old.get(run.task.id, run.passed) != run.passed]
    return {
        "mended": [run.task.id for run in changed if run.passed],
        "broken": [run.task.id for run in changed if not run.passed],
    }


# Right: intersects the failures of one run with the passes of the other
def what_changed(before, after):
    def ids(runs, passed):
        return {run.task.id for run in runs if run.passed == passed}

    return dict(
        broken=sorted(ids(before, True) & ids(after, False)),
        mended=sorted(ids(before, False) & ids(after, True)),
    )
