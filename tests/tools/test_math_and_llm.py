import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.utils.function_calling import convert_to_openai_tool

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
        (add, 9007199254740993, 0, "9007199254740993"),
        (add, " 9007199254740993.0 ", 0.5, "9007199254740993.5"),
        (subtract, "0.10000000000000000001", 0.1, "1e-20"),
        (add, 90071992547409.9, 0.03, "90071992547409.93"),
        (divide, 10**20, 3, "33333333333333333333.333333333333333"),
        (multiply, 6.022e23, 2, "1.2044e+24"),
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
        (multiply, {"a": 1e-200, "b": 1e-200}, "too small"),
        (divide, {"a": 1, "b": "1e-999999999"}, "by zero"),
        (add, {"a": 10**400, "b": 1}, "a=1000"),
        (add, {"a": "nan", "b": 1}, "finite"),
        (add, {"a": "two", "b": 1}, "a='two'"),
        (add, {"a": 1}, "b: Field required"),
    ],
)
def test_mistakes_go_back_to_the_model(tool, args, cause):
    message = call(tool, **args)
    assert message.status == "error"
    assert cause in message.text


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.integers(-(10**100), 10**100), st.integers(1, 10**100))
@pytest.mark.filterwarnings("error")
def test_whole_numbers_are_exact(a, b):
    assert add.invoke({"a": a, "b": str(b)}) == a + b
    assert subtract.invoke({"a": a, "b": b}) == a - b
    assert multiply.invoke({"a": a, "b": b}) == a * b
    assert divide.invoke({"a": a * b, "b": b}) == a


def test_the_model_sees_plain_numbers():
    shown = convert_to_openai_tool(add)["function"]["parameters"]["properties"]
    assert shown == {"a": {"type": "number"}, "b": {"type": "number"}}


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
