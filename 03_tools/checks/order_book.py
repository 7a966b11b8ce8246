from jsonschema import Draft202012Validator
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from skillgraph.lesson import expect

HINT = "Use Annotated[int, Field(ge=1, le=10)] and a Literal, under @tool."


def verify(answer):
    expect(isinstance(answer, BaseTool), "order_book is not a tool. Decorate it with @tool.")
    fields = convert_to_openai_tool(answer)["function"]["parameters"]["properties"]
    expect(set(fields) == {"title", "copies", "delivery"}, f"The arguments are {list(fields)}.")
    choices = set(fields["delivery"].get("enum", []))
    expect(choices == {"collect", "post"}, "The schema does not list the two kinds of delivery.")
    schema = Draft202012Validator(fields["copies"])
    for copies, allowed in [(1, True), (10, True), (0, False), (11, False), (2.5, False)]:
        verb = "forbids" if allowed else "allows"
        expect(schema.is_valid(copies) == allowed, f"The schema {verb} copies={copies}.")
    reply = str(answer.invoke({"title": "Emma", "copies": 7, "delivery": "post"}))
    expect("Emma" in reply and "7" in reply, f"{reply!r} lacks the title or the number.")
