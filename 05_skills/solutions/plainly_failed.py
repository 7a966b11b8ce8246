def plainly_failed(messages) -> bool:
    answered = messages[-1].type == "ai" and bool(messages[-1].text.strip())
    last_status = {message.name: message.status for message in messages if message.type == "tool"}
    return not answered or "error" in last_status.values()
