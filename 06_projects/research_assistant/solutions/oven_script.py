from skillgraph.testing import ScriptedModel, calls


def test_oven(tools):
    script = [
        calls("rag_tool", question="How hot is the oven for scones?"),
        calls("to_celsius", fahrenheit=425),
        "Bake them at 218 C.",
    ]
    graph = agent.build_graph(ScriptedModel(replies=script), tools)
    messages = graph.invoke({"messages": ["How hot for scones, in Celsius?"]})["messages"]
    results = {message.name: message.text for message in messages if message.type == "tool"}
    assert "425 F" in results["rag_tool"]
    assert results["to_celsius"] == "218 C"
