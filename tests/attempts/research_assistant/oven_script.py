# Wrong: asserts on the scripted answer
def test_oven(tools):
    replies = [
        calls("rag_tool", question="scones"),
        calls("to_celsius", fahrenheit=425),
        "Bake them at 425 F, which is 218 C.",
    ]
    graph = agent.build_graph(ScriptedModel(replies=replies), tools)
    answer = graph.invoke({"messages": ["How hot for scones?"]})["messages"][-1].text
    assert "425 F" in answer and "218 C" in answer


# Wrong: tests the conversion but not the recipe
def test_oven(tools):
    replies = [calls("rag_tool", question="scones"), calls("to_celsius", fahrenheit=425), "Done."]
    graph = agent.build_graph(ScriptedModel(replies=replies), tools)
    messages = graph.invoke({"messages": ["How hot for scones?"]})["messages"]
    assert "218 C" in messages[-2].text


# Wrong: asserts only that both tools ran without an error
def test_oven(tools):
    replies = [calls("rag_tool", question="scones"), calls("to_celsius", fahrenheit=425), "Done."]
    graph = agent.build_graph(ScriptedModel(replies=replies), tools)
    messages = graph.invoke({"messages": ["How hot for scones?"]})["messages"]
    assert [m.status for m in messages if m.type == "tool"] == ["success", "success"]


# Right: takes the names from the tools, and streams their results
def test_oven(tools):
    book, converter = (each.name for each in tools)
    replies = [
        calls(book, question="At what temperature do we bake scones?"),
        calls(converter, fahrenheit=425.0),
        "There you are.",
    ]
    graph = agent.build_graph(ScriptedModel(replies=replies), tools)
    said = {}
    for update in graph.stream({"messages": ["How hot for scones?"]}, stream_mode="updates"):
        for result in update.get("tools", {}).get("messages", []):
            said[result.name] = result.text
    assert re.search(r"\b425 F\b", said[book])
    assert said[converter] == "218 C"
