def clear_old_results(messages):
    last = max((i for i, message in enumerate(messages) if message.type == "human"), default=0)
    return [
        message.model_copy(update={"content": "[cleared]"})
        if message.type == "tool" and i < last
        else message
        for i, message in enumerate(messages)
    ]
