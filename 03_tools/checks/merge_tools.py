from langchain_core.tools import StructuredTool

from skillgraph.lesson import expect

HINT = "Count the names first, with collections.Counter. Then go through the tools again."


def tool(name, reply):
    return StructuredTool.from_function(lambda: reply, name=name, description="A tool.")


def verify(answer):
    by_server = {"web": [tool("search", 1), tool("fetch", 2)], "docs": [tool("search", 3)]}
    merged = answer(by_server)
    expect(isinstance(merged, list), "Return a list of tools.")
    replies = {tool.name: tool.invoke({}) for tool in merged}
    wanted = {"web_search": 1, "fetch": 2, "docs_search": 3}
    expect(replies.keys() == wanted.keys(), f"Expected {list(wanted)}, not {list(replies)}.")
    expect(replies == wanted, "A name leads to the wrong server's tool.")
    expect(by_server["web"][0].name == "search", "The original was renamed. Rename a copy.")
