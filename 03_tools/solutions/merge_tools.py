from collections import Counter


def merge_tools(by_server):
    uses = Counter(tool.name for tools in by_server.values() for tool in tools)
    return [
        tool.model_copy(update={"name": f"{server}_{tool.name}"}) if uses[tool.name] > 1 else tool
        for server, tools in by_server.items()
        for tool in tools
    ]
