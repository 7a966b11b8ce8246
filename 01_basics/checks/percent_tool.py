from math import isclose

from langchain_core.tools import BaseTool

from skillgraph.lesson import expect

HINT = "Follow `add`: the @tool decorator, float type hints, and a one-line docstring."


def verify(percent_of):
    expect(isinstance(percent_of, BaseTool), "percent_of is a plain function, not yet a tool.")
    for name in ("percent", "amount"):
        schema = percent_of.args.get(name, {})
        kinds = {each.get("type") for each in schema.get("anyOf", [schema])} - {"integer"}
        expect(kinds == {"number"}, f"The schema should say that {name} is a number, like 12.5.")
    for percent, amount, wanted in [(15, 80, 12), (2.5, 50, 1.25)]:
        got = percent_of.invoke({"percent": percent, "amount": amount})
        right = isinstance(got, int | float) and isclose(got, wanted)
        expect(right, f"{percent} percent of {amount} is {wanted}. Your tool gave {got!r}.")
