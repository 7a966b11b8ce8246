def send(graph, thread_id, text):
    config = {"configurable": {"thread_id": thread_id}}
    return graph.invoke({"messages": [("human", text)]}, config)["messages"][-1].text
