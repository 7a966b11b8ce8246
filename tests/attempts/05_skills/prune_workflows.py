# Wrong: deletes on a tie too
def prune(workflows, tool_names):
    ids = [w.id for w in workflows.all() if set(w.tools) - tool_names or w.failures >= w.successes]
    for each in ids:
        workflows.delete(each)
    return ids


# Wrong: keeps a workflow while any of its tools is left
def prune(workflows, tool_names):
    ids = [
        w.id for w in workflows.all() if tool_names.isdisjoint(w.tools) or w.failures > w.successes
    ]
    for each in ids:
        workflows.delete(each)
    return ids


# Wrong: lists the ids, but deletes nothing
def prune(workflows, tool_names):
    return [w.id for w in workflows.all() if set(w.tools) - tool_names or w.failures > w.successes]


# Right: one pass for each reason
def prune(workflows, tool_names):
    def is_failing(workflow):
        return workflow.successes < workflow.failures

    def is_stale(workflow):
        return any(name not in tool_names for name in workflow.tools)

    deleted = []
    for reason in (is_failing, is_stale):
        for workflow in filter(reason, workflows.all()):
            workflows.delete(workflow.id)
            deleted.append(workflow.id)
    return deleted
