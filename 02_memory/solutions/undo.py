def before_last_turn(graph, config):
    checkpoint = graph.get_state(config)
    while checkpoint.parent_config:
        checkpoint = graph.get_state(checkpoint.parent_config)
        if not checkpoint.next:  # nothing is due to run, so a turn finished here
            return checkpoint.config
    return None
