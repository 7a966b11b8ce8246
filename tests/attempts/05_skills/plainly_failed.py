# Wrong: any error counts, even one that was put right
def plainly_failed(messages):
    if not messages or messages[-1].type != "ai" or not messages[-1].text:
        return True
    return any(message.status == "error" for message in messages if message.type == "tool")


# Wrong: looks only at the turn's last result, not each tool's
def plainly_failed(messages):
    if not messages or messages[-1].type != "ai" or not messages[-1].text:
        return True
    results = [message for message in messages if message.type == "tool"]
    return bool(results) and results[-1].status == "error"


# Wrong: takes a tool's result for a reply
def plainly_failed(messages):
    last = {message.name: message.status for message in messages if message.type == "tool"}
    return not messages or not messages[-1].text or "error" in last.values()


# Right: keeps the set of tools that are still in error
def plainly_failed(messages):
    broken, replied = set(), False
    for message in messages:
        replied = message.type == "ai" and bool(message.text.strip()) and not message.tool_calls
        if message.type == "tool":
            (broken.add if message.status == "error" else broken.discard)(message.name)
    return bool(broken) or not replied
