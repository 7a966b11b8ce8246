def unused_tools(tools, messages):
    used = {call["name"] for m in messages if m.type == "ai" for call in m.tool_calls}
    return [tool.name for tool in tools if tool.name not in used]
