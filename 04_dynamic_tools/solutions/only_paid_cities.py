@dataclass
class Subscription:
    cities: list[str]


@wrap_tool_call
def only_paid_cities(request, handler):
    call, cities = request.tool_call, request.runtime.context.cities
    if call["name"] == "weather" and call["args"].get("city") not in cities:
        text = f"The subscription covers only: {', '.join(cities)}."
        return ToolMessage(text, tool_call_id=call["id"], name=call["name"], status="error")
    return handler(request)
