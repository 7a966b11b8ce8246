# Wrong: reports only the first call of each message
def debrief(messages):
    made = [m.tool_calls[0] for m in messages if getattr(m, "tool_calls", None)]
    text = "\n".join([messages[-1].text, *(f"{call['name']} {call['args']}" for call in made)])
    is_sample = any(m.text.startswith("[sample data]") for m in messages if m.type == "tool")
    return f"[sample data] {text}" if is_sample else text


# Wrong: only the last result decides the mark
def debrief(messages):
    lines, mark = [messages[-1].text], ""
    for message in messages:
        lines += [f"{call['name']} {call['args']}" for call in getattr(message, "tool_calls", [])]
        if message.type == "tool":
            mark = "[sample data] " if message.text.startswith("[sample data]") else ""
    return mark + "\n".join(lines)


# Wrong: marks the text when any message mentions sample data
def debrief(messages):
    made = [call for m in messages for call in getattr(m, "tool_calls", [])]
    text = "\n".join([messages[-1].text, *(f"{call['name']} {call['args']}" for call in made)])
    is_sample = any("[sample data]" in m.text for m in messages)
    return f"[sample data] {text}" if is_sample else text


# Right: one pass, with the arguments as keywords
def debrief(messages):
    mark, text = "[sample data]", messages[-1].text
    for message in messages:
        if message.type == "ai":
            for call in message.tool_calls:
                given = ", ".join(f"{key}={value}" for key, value in call["args"].items())
                text += f"\n- called {call['name']}({given})"
        elif message.type == "tool" and message.text.startswith(mark):
            text = f"{mark} {text.removeprefix(mark).lstrip()}"
    return text
