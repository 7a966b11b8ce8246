def before_last_turn(graph, config):
    # A turn has finished where nothing is due to run next.
    finished = [checkpoint for checkpoint in graph.get_state_history(config) if not checkpoint.next]
    if len(finished) < 2:
        return None
    # After a rewind the history holds several branches, so keep to the newest one.
    current = finished[0].values["messages"]
    for checkpoint in finished[1:]:
        messages = checkpoint.values["messages"]
        if messages == current[: len(messages)]:
            return checkpoint.config
    return None
