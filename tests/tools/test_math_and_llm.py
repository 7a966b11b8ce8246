import asyncio

import pytest

from skillgraph.models import ModelError
from skillgraph.testing import ScriptedModel
from skillgraph.tools.base import read_only_tool
from skillgraph.tools.llm import make_llm_tool
from skillgraph.tools.math import add, divide, multiply, subtract


def call(tool, **args):
    return tool.invoke({"type": "tool_call", "id": "1", "name": tool.name, "args": args})


@pytest.mark.parametrize(
    ("tool", "a", "b", "text"),
    [
        (add, 0.1, 0.2, "0.3"),
        (add, "3", 4, "7"),
        (subtract, 1, 3, "-2"),
        (multiply, 123456789012, 987654321098, str(123456789012 * 987654321098)),
        (multiply, 2**60 + 1, 1, "1.152921504606847e+18"),
        (divide, 1, 8, "0.125"),
    ],
)
def test_arithmetic(tool, a, b, text):
    assert call(tool, a=a, b=b).text == text


@pytest.mark.parametrize(
    ("tool", "args", "cause"),
    [
        (divide, {"a": 1, "b": 0}, "by zero"),
        (multiply, {"a": 1e300, "b": 1e300}, "too large"),
        (add, {"a": "nan", "b": 1}, "finite"),
        (add, {"a": "two", "b": 1}, "a='two'"),
        (add, {"a": 1}, "b: Field required"),
    ],
)
def test_mistakes_go_back_to_the_model(tool, args, cause):
    message = call(tool, **args)
    assert message.status == "error"
    assert cause in message.text


def test_a_fault_in_the_code_is_raised():
    @read_only_tool
    def broken() -> str:
        """Fail."""
        raise KeyError("bug")

    with pytest.raises(KeyError):
        broken.invoke({})


def test_llm_tool_asks_without_tools_and_reports_a_failure():
    model = ScriptedModel(replies=["Paris.", ModelError("No credit.")])
    tool = make_llm_tool(model)
    assert asyncio.run(tool.ainvoke("Capital of France?")) == "Paris."
    assert model.requests[0].messages[-1].text == "Capital of France?"
    assert model.requests[0].tools == []
    message = call(tool, question="And Spain?")
    assert (message.status, message.text) == ("error", "No credit.")
