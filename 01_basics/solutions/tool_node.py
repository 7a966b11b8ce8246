def run_tools(state):
    calls = state["messages"][-1].tool_calls
    return {"messages": [tools_by_name[call["name"]].invoke(call) for call in calls]}
