from dataclasses import dataclass
from itertools import pairwise, product

import pytest
from langchain.agents import create_agent
from langchain_core.messages import AIMessage
from langchain_core.tools import StructuredTool

from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox import (
    CodeMiddleware,
    ContextToolsMiddleware,
    DiscoveryMiddleware,
    FlattenMiddleware,
    TodoMiddleware,
    Toolbox,
    ToolboxError,
    flagged,
)


def named(name):
    return StructuredTool.from_function(lambda: f"{name} ran", name=name, description=name)


TOOLS = weather, compass, stocks, trains = [*map(named, ["weather", "compass", "stocks", "trains"])]


@dataclass
class Context:
    tools: list[str] | None = None


@pytest.mark.parametrize(
    ("context", "bound"),
    [
        (Context(["weather"]), ["weather"]),
        ({"tools": ["compass"]}, ["compass"]),
        (Context([]), []),
        (Context(), ["weather", "compass"]),
        (None, ["weather", "compass"]),
    ],
)
def test_the_context_decides_what_is_bound(sync_chat, context, bound):
    thread = sync_chat(Toolbox([weather, compass], context=True), "Hi").send("Hi", context=context)
    assert thread.model.requests[0].tools == bound


def test_a_hidden_tool_is_refused_natively_in_code_and_in_searches(chat, encoder):
    box = Toolbox(TOOLS, context=True, code=True, discovery=DiscoveryMiddleware(encoder=encoder))
    tries = (
        calls("search_tools", query="compass"),
        calls("compass"),
        calls("run_code", code="compass()"),
    )
    thread = chat(box, *tries, "").send("compass", context=Context(["weather"]))
    searched, native, program = (result.text for result in thread.results)
    assert searched == "No tool fits those words."
    assert native == "compass is not allowed in this run."
    assert "NameError" in program


def test_one_name_in_place_of_a_list_is_an_error(sync_chat):
    with pytest.raises(ToolboxError, match="list of names"):
        sync_chat(Toolbox(TOOLS, context=True), "").send("Hi", context=Context("weather"))


@pytest.mark.parametrize(
    ("discoverable", "from_code", "native"), [*product([True, False], repeat=3)]
)
def test_all_eight_combinations_of_flags(chat, encoder, discoverable, from_code, native):
    tool = flagged(weather, discoverable=discoverable, from_code=from_code, native=native)
    box = Toolbox([tool], code=True, discovery=DiscoveryMiddleware(encoder=encoder))
    tries = [calls("weather"), calls("run_code", code="weather()")]
    thread = chat(box, *tries, calls("search_tools", query="weather"), *tries, "").send("Hello")
    ran = [result.text == "weather ran" for result in thread.results]
    before, after = thread.model.requests[0], thread.model.requests[-1]

    def shown(request):
        return ["weather" in request.tools, any("def weather" in m.text for m in request.messages)]

    assert ran[:2] == shown(before) == [native and not discoverable, from_code and not discoverable]
    assert ran[3:] == shown(after) == [native, from_code]
    assert ("weather" in thread.results[2].text) == (discoverable and (native or from_code))


def test_the_native_flag_holds_with_every_feature_off(chat):
    thread = chat(Toolbox([flagged(weather, native=False)]), calls("weather"), "").send("Hi")
    assert thread.model.requests[0].tools == []
    assert thread.result == "weather cannot be called directly."


def test_each_request_extends_the_one_before(chat, encoder):
    box = Toolbox(TOOLS, code=True, discovery=DiscoveryMiddleware(encoder=encoder))
    thread = chat(box, "", "", calls("search_tools", query="stocks trains"), "", "")
    for message in ["trains", "and tomorrow?", "compass", "weather trains"]:
        thread.send(message)
    requests = thread.model.requests
    assert requests[-1].tools[2:] == ["trains", "compass", "stocks", "weather"]
    assert thread.state["discovered_tools"] == requests[-1].tools[2:]
    for before, after in pairwise(requests):
        assert after.tools[: len(before.tools)] == before.tools
        assert [m.text for m in after.messages[: len(before.messages)]] == [
            m.text for m in before.messages
        ]


def test_two_searches_in_one_reply_both_count(chat, encoder):
    searches = [calls("search_tools", query=query).tool_calls[0] for query in ["stocks", "trains"]]
    box = Toolbox(TOOLS, discovery=DiscoveryMiddleware(encoder=encoder))
    thread = chat(box, AIMessage("", tool_calls=searches), "").send("Hello")
    assert thread.model.requests[1].tools == ["search_tools", "stocks", "trains"]


@pytest.mark.parametrize(
    ("reply", "bound"),
    [
        ("Use `Stocks`, teleport.", ["stocks"]),
        ("stocks, not trains", ["stocks"]),
        ("none", []),
        ("Tools: none. I only have weather, stocks and trains.", []),
        (OSError("down"), ["weather"]),
        ("", ["weather"]),
        (AIMessage("stocks, we", response_metadata={"finish_reason": "length"}), ["weather"]),
    ],
)
def test_a_discovery_model_is_asked_once_a_turn(chat, encoder, reply, bound):
    chooser = ScriptedModel(replies=[reply])
    box = Toolbox(TOOLS, discovery=DiscoveryMiddleware(model=chooser, encoder=encoder))
    thread = chat(box, calls("stocks"), "").send("weather")
    assert len(chooser.requests) == 1
    assert [request.tools[1:] for request in thread.model.requests] == [bound, bound]


def test_each_middleware_works_alone(encoder):
    for middleware, reply, expected in [
        (ContextToolsMiddleware(), calls("weather"), "weather ran"),
        (DiscoveryMiddleware(TOOLS, encoder=encoder), calls("stocks"), "not loaded"),
        (FlattenMiddleware(), calls("weather"), "weather ran"),
        (CodeMiddleware(), calls("run_code", code="weather()"), "weather ran"),
        (TodoMiddleware(), calls("todo_list", action="get_current"), "empty"),
    ]:
        agent = create_agent(ScriptedModel(replies=[reply, ""]), TOOLS, middleware=[middleware])
        assert expected in agent.invoke({"messages": ["weather"]})["messages"][2].text


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        (lambda: Toolbox([weather, weather]), "Two tools are named weather"),
        (lambda: Toolbox([named("run_code")], code=True), "Two tools are named run_code"),
        (lambda: Toolbox([len]), "'len' is not a tool"),
        (lambda: Toolbox(code="yes"), "Use True, False or a CodeMiddleware"),
        (lambda: CodeMiddleware("inline"), "style is 'inline'"),
        (lambda: DiscoveryMiddleware(k=0), "k is 0"),
        (lambda: flagged(weather, output_schema=range), "no JSON form"),
    ],
)
def test_bad_settings_are_named(build, expected):
    with pytest.raises(ToolboxError, match=expected):
        build()
