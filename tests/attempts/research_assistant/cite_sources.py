# Wrong: also trusts the addresses that the model wrote
def sources(messages):
    found = []
    for message in messages:
        if message.name == "rag_tool":
            found += re.findall(r"^\[(.+?)\]", message.text, re.MULTILINE)
        else:
            found += re.findall(r"<(.+?)>", message.text)
    return list(dict.fromkeys(found))


# Wrong: takes only the first passage's label
def sources(messages):
    patterns, found = {"search": r"<(.+?)>", "rag_tool": r"^\[(.+?)\]"}, []
    for message in messages:
        if message.type == "tool" and message.name in patterns:
            found += re.findall(patterns[message.name], message.text)
    return list(dict.fromkeys(found))


# Wrong: takes square brackets from inside a passage too
def sources(messages):
    patterns, found = {"search": r"<(.+?)>", "rag_tool": r"\[(.+?)\]"}, []
    for message in messages:
        if message.type == "tool" and message.name in patterns:
            found += re.findall(patterns[message.name], message.text)
    return list(dict.fromkeys(found))


# Right: string methods, with no pattern
def sources(messages):
    def cited(result):
        for line in result.text.splitlines():
            if result.name == "search":
                yield from (rest.partition(">")[0] for rest in line.split("<")[1:] if ">" in rest)
            elif result.name == "rag_tool" and line.startswith("[") and "]" in line:
                yield line[1 : line.index("]")]

    found = [source for m in messages if m.type == "tool" for source in cited(m)]
    return sorted(set(found), key=found.index)
