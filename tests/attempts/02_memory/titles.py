# Wrong: takes the newest message
def titles(saver):
    found = {}
    for saved in saver.list(None):
        if messages := saved.checkpoint["channel_values"].get("messages"):
            found.setdefault(saved.config["configurable"]["thread_id"], messages[-1].text)
    return found


# Wrong: the empty first checkpoint overwrites the title
def titles(saver):
    found = {}
    for saved in saver.list(None):
        messages = saved.checkpoint["channel_values"].get("messages")
        found[saved.config["configurable"]["thread_id"]] = messages[0].text if messages else ""
    return found


# Wrong: looks only at step 0, which a pruned thread has lost
def titles(saver):
    found = {}
    for saved in saver.list(None):
        if saved.metadata["step"] == 0:
            messages = saved.checkpoint["channel_values"]["messages"]
            found[saved.config["configurable"]["thread_id"]] = messages[0].text
    return found


# Right: lists the threads, then loads the latest state of each
def titles(saver):
    threads = {saved.config["configurable"]["thread_id"] for saved in saver.list(None)}
    states = {t: saver.get({"configurable": {"thread_id": t}})["channel_values"] for t in threads}
    return {t: state["messages"][0].text for t, state in states.items() if state.get("messages")}
