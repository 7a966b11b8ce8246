from langchain_core.messages import ToolMessage


def missing_results(messages):
    answered = {message.tool_call_id for message in messages if message.type == "tool"}
    return [
        ToolMessage("Interrupted: this call may or may not have run.", tool_call_id=call["id"])
        for message in messages
        if message.type == "ai"
        for call in message.tool_calls
        if call["id"] not in answered
    ]
