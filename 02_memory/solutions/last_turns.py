def last_turns(messages, count):
    system = [message for message in messages[:1] if message.type == "system"]
    starts = [i for i, message in enumerate(messages) if message.type == "human"][-count:]
    return system + (messages[starts[0] :] if starts else [])
