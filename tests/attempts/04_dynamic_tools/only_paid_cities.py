# Wrong: also refuses tools that take no city
@wrap_tool_call
def only_paid_cities(request, handler):
    call = request.tool_call
    if call["args"].get("city") in request.runtime.context.cities:
        return handler(request)
    return ToolMessage("Not paid for.", tool_call_id=call["id"], status="error")


# Wrong: the refusal is not marked as an error
@wrap_tool_call
def only_paid_cities(request, handler):
    call = request.tool_call
    if call["name"] == "weather" and call["args"]["city"] not in request.runtime.context.cities:
        return ToolMessage("Not paid for.", tool_call_id=call["id"])
    return handler(request)


# Wrong: runs the tool first and refuses afterwards
@wrap_tool_call
def only_paid_cities(request, handler):
    call, result = request.tool_call, handler(request)
    if call["name"] == "weather" and call["args"]["city"] not in request.runtime.context.cities:
        return ToolMessage("Not paid for.", tool_call_id=call["id"], status="error")
    return result


# Right: matches on the call, and lists the paid cities
@wrap_tool_call
def only_paid_cities(request, handler):
    paid = request.runtime.context.cities
    match request.tool_call:
        case {"name": "weather", "args": {"city": city}, "id": call_id} if city not in paid:
            text = f"Your plan covers only: {', '.join(paid)}"
            return ToolMessage(content=text, tool_call_id=call_id, status="error")
        case _:
            return handler(request)
