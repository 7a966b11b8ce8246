def titles(saver):
    found = {}
    for saved in saver.list(None):
        # A thread's very first checkpoint has no messages yet.
        if messages := saved.checkpoint["channel_values"].get("messages"):
            found.setdefault(saved.config["configurable"]["thread_id"], messages[0].text)
    return found
