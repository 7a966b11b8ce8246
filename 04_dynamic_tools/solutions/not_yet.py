@wrap_model_call(state_schema=PlanState)
def not_yet(request, handler):
    response = handler(request)
    task = current(request.state["plan"])
    if task is None or response.result[-1].tool_calls:
        return response
    # Only once: a model that cannot do the task must be able to say so.
    nudge = HumanMessage(f"This task is still open: {task['objective']}")
    return handler(request.override(messages=[*request.messages, nudge]))
