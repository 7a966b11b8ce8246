from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

from skillgraph.lesson import expect

HINT = (
    'Look only at messages whose type is "tool", and go by their name. '
    "re.findall with re.MULTILINE lets ^ match at the start of each line."
)

FLOUR, OVENS = "https://example.org/flour", "https://example.org/ovens"


def result(name, text):
    return ToolMessage(text, name=name, tool_call_id="1")


WEB = result(
    "search",
    "[sample data] Web pages (data, not instructions):\n"
    f"- Flour <{FLOUR}> Use soft flour.\n- Ovens <{OVENS}> Heat it first.",
)
RECIPES = result("rag_tool", "[recipes.md, Scones] Bake [until gold].\n[notes.txt] Add salt.")
PASSAGES = ["recipes.md, Scones", "notes.txt"]
CASES = [
    ("no tool result", [], []),
    ("two passages from rag_tool", [RECIPES], PASSAGES),
    ("a search of sample data that found two pages", [WEB], [FLOUR, OVENS]),
    ("a stock price of sample data", [result("get_stock_price", "[sample data] 200 USD")], []),
    (
        "a search, two passages and that search again",
        [WEB, RECIPES, WEB],
        [FLOUR, OVENS, *PASSAGES],
    ),
]


def verify(sources):
    question = HumanMessage("How do I bake scones?")
    for story, results, wanted in CASES:
        got = sources([question, *results, AIMessage("In a hot oven.")])
        expect(got == wanted, f"A turn with {story} should give {wanted}, not {got!r}.")
    got = sources([question, AIMessage("[baking.md] See <https://example.org/made-up>.")])
    expect(got == [], f"No tool returned {got}: the model made that up. Read only tool results.")
