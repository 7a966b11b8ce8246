# Wrong: still resends the last exchange
def send(graph, thread_id, text):
    config = {"configurable": {"thread_id": thread_id}}
    history = graph.get_state(config).values.get("messages", [])[-2:]
    messages = [*((message.type, message.text) for message in history), ("human", text)]
    return graph.invoke({"messages": messages}, config)["messages"][-1].text


# Wrong: starts a new thread every time
from uuid import uuid4


def send(graph, thread_id, text):
    config = {"configurable": {"thread_id": f"{thread_id}-{uuid4()}"}}
    return graph.invoke({"messages": [("human", text)]}, config)["messages"][-1].text


# Wrong: empties the thread before each turn
def send(graph, thread_id, text):
    graph.checkpointer.delete_thread(thread_id)
    config = {"configurable": {"thread_id": thread_id}}
    return graph.invoke({"messages": [("human", text)]}, config)["messages"][-1].text


# Right: resends the messages with their ids, so that they replace themselves
def send(graph, thread_id, text):
    config = {"configurable": {"thread_id": thread_id}}
    history = graph.get_state(config).values.get("messages", [])
    return graph.invoke({"messages": [*history, ("human", text)]}, config)["messages"][-1].text
