# Wrong: takes every turn to be two messages
def last_turns(messages, count):
    system = [m for m in messages[:1] if m.type == "system"]
    return system + messages[len(system) :][-2 * count :]


# Wrong: doubles the system message when there are too few turns
def last_turns(messages, count):
    starts = [i for i, m in enumerate(messages) if m.type == "human"]
    cut = starts[-count] if len(starts) >= count else 0
    return [m for m in messages[:1] if m.type == "system"] + messages[cut:]


# Wrong: keeps the first message whatever its role
def last_turns(messages, count):
    starts = [i for i, m in enumerate(messages) if m.type == "human"]
    if len(starts) <= count:
        return list(messages)
    return [messages[0], *messages[starts[-count] :]]


# Right: groups the turns in a bounded queue
from collections import deque


def last_turns(messages, count):
    turns = deque(maxlen=count)
    for message in messages:
        if isinstance(message, HumanMessage):
            turns.append([])
        if turns:
            turns[-1].append(message)
    return sum(turns, [m for m in messages[:1] if isinstance(m, SystemMessage)])
