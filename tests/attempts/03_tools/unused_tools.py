# Wrong: sees only the first call of each message
def unused_tools(tools, messages):
    used = {m.tool_calls[0]["name"] for m in messages if m.type == "ai" and m.tool_calls}
    return [t.name for t in tools if t.name not in used]


# Wrong: sorts the names
def unused_tools(tools, messages):
    used = {call["name"] for m in messages if m.type == "ai" for call in m.tool_calls}
    return sorted({t.name for t in tools} - used)


# Wrong: counts results, and misses a call that has none yet
def unused_tools(tools, messages):
    used = {m.name for m in messages if m.type == "tool"}
    return [t.name for t in tools if t.name not in used]


# Right: crosses names off
def unused_tools(tools, messages):
    left = dict.fromkeys(t.name for t in tools)
    for message in messages:
        for call in getattr(message, "tool_calls", []):
            left.pop(call["name"], None)
    return list(left)
