# Wrong: looks only at the last message
def missing_results(messages):
    asked = getattr(messages[-1], "tool_calls", []) if messages else []
    return [ToolMessage("This call has no result.", tool_call_id=call["id"]) for call in asked]


# Wrong: answers calls that already have a result
def missing_results(messages):
    asked = [call for m in messages if m.type == "ai" for call in m.tool_calls]
    return [ToolMessage("This call has no result.", tool_call_id=call["id"]) for call in asked]


# Wrong: closes only the first open call
def missing_results(messages):
    answered = {m.tool_call_id for m in messages if m.type == "tool"}
    for message in messages:
        for call in getattr(message, "tool_calls", []):
            if call["id"] not in answered:
                return [ToolMessage("This call has no result.", tool_call_id=call["id"])]
    return []


# Right: ticks calls off as their results arrive
def missing_results(messages):
    waiting = {}
    for message in messages:
        if isinstance(message, ToolMessage):
            waiting.pop(message.tool_call_id, None)
        for call in getattr(message, "tool_calls", []):
            waiting[call["id"]] = ToolMessage(
                f"{call['name']} was interrupted.", tool_call_id=call["id"], status="error"
            )
    return list(waiting.values())
