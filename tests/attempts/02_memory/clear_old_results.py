# Wrong: clears the current turn's results too
def clear_old_results(messages):
    cleared = {"content": "[cleared]"}
    return [m.model_copy(update=cleared) if m.type == "tool" else m for m in messages]


# Wrong: copies the list but changes the messages
def clear_old_results(messages):
    copied = list(messages)
    last = max((i for i, m in enumerate(copied) if m.type == "human"), default=0)
    for message in copied[:last]:
        if message.type == "tool":
            message.content = "[cleared]"
    return copied


# Wrong: spares only a result at the very end
def clear_old_results(messages):
    cleared = {"content": "[cleared]"}
    older = [m.model_copy(update=cleared) if m.type == "tool" else m for m in messages[:-1]]
    return older + messages[-1:]


# Right: walks backwards over a deep copy
from copy import deepcopy


def clear_old_results(messages):
    copied = deepcopy(messages)
    old = False
    for message in reversed(copied):
        old = old or isinstance(message, HumanMessage)
        if old and isinstance(message, ToolMessage):
            message.content = "[cleared]"
    return copied
