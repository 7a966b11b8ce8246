# Wrong: asks again, but returns the first response
@wrap_model_call(state_schema=PlanState)
def not_yet(request, handler):
    response, task = handler(request), current(request.state["plan"])
    if task and not response.result[-1].tool_calls:
        nudge = HumanMessage(f"Still open: {task['objective']}")
        handler(request.override(messages=[*request.messages, nudge]))
    return response


# Wrong: the reminder replaces the conversation
@wrap_model_call(state_schema=PlanState)
def not_yet(request, handler):
    response, task = handler(request), current(request.state["plan"])
    if task and not response.result[-1].tool_calls:
        nudge = HumanMessage(f"Still open: {task['objective']}")
        return handler(request.override(messages=[nudge]))
    return response


# Wrong: names the plan's first task, though it may be done
@wrap_model_call(state_schema=PlanState)
def not_yet(request, handler):
    response, plan = handler(request), request.state["plan"]
    if current(plan) and not response.result[-1].tool_calls:
        nudge = HumanMessage(f"Still open: {plan[0]['objective']}")
        return handler(request.override(messages=[*request.messages, nudge]))
    return response


# Right: shows the model its early reply before the reminder
@wrap_model_call(state_schema=PlanState)
def not_yet(request, handler):
    waiting = [task["objective"] for task in request.state["plan"] if not task["done"]]
    first = handler(request)
    if first.result[-1].tool_calls or not waiting:
        return first
    nudge = HumanMessage(f'You stopped before "{waiting[0]}". Carry on.')
    return handler(request.override(messages=request.messages + first.result + [nudge]))
