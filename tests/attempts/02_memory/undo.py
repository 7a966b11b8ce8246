# Wrong: takes the second newest finished checkpoint, on any branch
def before_last_turn(graph, config):
    finished = [c for c in graph.get_state_history(config) if not c.next]
    return finished[1].config if len(finished) > 1 else None


# Wrong: always goes back three checkpoints
def before_last_turn(graph, config):
    for _ in range(3):
        config = graph.get_state(config).parent_config
        if config is None:
            return None
    return config


# Wrong: gives the first checkpoint when there is no previous turn
def before_last_turn(graph, config):
    checkpoint = graph.get_state(config)
    while checkpoint.parent_config:
        checkpoint = graph.get_state(checkpoint.parent_config)
        if not checkpoint.next:
            break
    return checkpoint.config


# Right: the parent of the checkpoint at which the last input arrived
def before_last_turn(graph, config):
    checkpoint = graph.get_state(config)
    if checkpoint.parent_config is None or checkpoint.metadata["source"] == "input":
        return checkpoint.parent_config
    return before_last_turn(graph, checkpoint.parent_config)
