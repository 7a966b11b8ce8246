def prune(workflows: Workflows, tool_names: set[str]) -> list[str]:
    stale = [
        workflow.id
        for workflow in workflows.all()
        if not set(workflow.tools) <= tool_names or workflow.failures > workflow.successes
    ]
    for workflow_id in stale:
        workflows.delete(workflow_id)
    return stale
