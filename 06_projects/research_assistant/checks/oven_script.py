from langchain_core.runnables import RunnableConfig
from langchain_core.tools import tool

from skillgraph.lesson import expect

HINT = (
    'The replies are calls("rag_tool", question=...), calls("to_celsius", fahrenheit=425) and some '
    'text. Assert on the messages whose type is "tool": the last reply is only your own script.'
)

RECIPE = "[recipes.md, Scones] Bake scones for 12 minutes at 425 F."


def bakery(recipe=RECIPE, convert=lambda fahrenheit: (fahrenheit - 32) * 5 / 9):
    """Stand-ins for the bakery's tools, and the names of those that a graph has run."""
    ran = set()

    def note(name, config):
        if "langgraph_node" in config.get("metadata", {}):
            ran.add(name)

    @tool
    def rag_tool(question: str, config: RunnableConfig) -> str:
        """Look up the bakery's recipes."""
        note("rag_tool", config)
        return recipe

    @tool
    def to_celsius(fahrenheit: float, config: RunnableConfig) -> str:
        """Convert a temperature to Celsius."""
        note("to_celsius", config)
        return f"{convert(fahrenheit):.0f} C"

    return [rag_tool, to_celsius], ran


def passes(test, tools):
    try:
        test(tools)
    except AssertionError:
        return False
    return True


def verify(test_oven):
    tools, ran = bakery()
    expect(passes(test_oven, tools), f"It fails on good tools, which say '{RECIPE}' and '218 C'.")
    missing = sorted({"rag_tool", "to_celsius"} - ran)
    expect(not missing, f"No graph ran {' or '.join(missing)}. Script a call to each tool.")
    for fault, (broken, _) in {
        "rag_tool finds the wrong recipe": bakery(recipe="[recipes.md, Bread] Bake at 475 F."),
        "to_celsius forgets to subtract 32": bakery(convert=lambda fahrenheit: fahrenheit * 5 / 9),
        "to_celsius raises an error": bakery(convert=lambda fahrenheit: fahrenheit / 0),
    }.items():
        expect(not passes(test_oven, broken), f"Your test still passes when {fault}.")
