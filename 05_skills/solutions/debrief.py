def debrief(messages):
    made = [call for m in messages if m.type == "ai" for call in m.tool_calls]
    lines = [messages[-1].text, *(f"Called {call['name']}({call['args']})" for call in made)]
    sample = any(m.type == "tool" and m.text.startswith("[sample data]") for m in messages)
    return ("[sample data] " if sample else "") + "\n".join(lines)
