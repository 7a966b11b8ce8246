import re

PATTERNS = {"search": r"<(https?://[^>]+)>", "rag_tool": r"^\[(.+?)\]"}


def sources(messages):
    found = []
    for message in messages:
        if message.type == "tool" and message.name in PATTERNS:
            found += re.findall(PATTERNS[message.name], message.text, re.MULTILINE)
    return list(dict.fromkeys(found))
