def run_at_most(graph, text, steps):
    states = graph.stream({"messages": [text]}, {"recursion_limit": steps}, stream_mode="values")
    messages = []
    try:
        for state in states:
            messages = state["messages"]
    except GraphRecursionError:
        print(f"Stopped after {steps} steps.")
    return messages
