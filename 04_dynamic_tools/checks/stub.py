from langchain_core.tools import tool

from skillgraph.lesson import expect

HINT = 'tool.args maps each name to a schema. Translate its "type" with a dict: "string" to "str".'


@tool
def book(city: str, nights: int, budget: float, breakfast: bool) -> str:
    """Book a room."""
    return city


@tool
def ping() -> str:
    """Answer."""
    return "pong"


def verify(stub):
    for each, wanted in [
        (book, "def book(city: str, nights: int, budget: float, breakfast: bool):"),
        (ping, "def ping():"),
    ]:
        got = stub(each)
        expect("".join(str(got).split()) == "".join(wanted.split()), f"Expected {wanted} Got {got}")
