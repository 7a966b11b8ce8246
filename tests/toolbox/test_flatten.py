from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.tools import StructuredTool, tool
from pydantic import BaseModel, Field

from skillgraph.testing import calls
from skillgraph.toolbox import Toolbox
from skillgraph.toolbox.flatten import FlatSchema


class Place(BaseModel):
    city: str
    country: str = "NO"


class Stop(BaseModel):
    place: Place


class Card(BaseModel):
    kind: Literal["card"]
    number: str


class Cash(BaseModel):
    kind: Literal["cash"]


class Tree(BaseModel):
    label: str
    branches: list["Tree"] = []


class Trip(BaseModel):
    start: Place
    start_city: int = 0
    hotel: Place | None = None
    stops: list[Stop] = []
    pay: Card | Cash = Field(Cash(kind="cash"), discriminator="kind")
    tree: Tree | None = None
    extras: dict[str, int] = {}


@tool(args_schema=Trip)
def book(**trip) -> str:
    """Book a trip."""
    return Trip(**trip).model_dump_json(exclude_defaults=True)


def test_the_model_sees_flat_arguments(sync_chat):
    thread = sync_chat(Toolbox([book], flatten=True), "").send("Hi")
    shown = thread.model.requests[0].schemas[0]["parameters"]
    assert list(shown["properties"]) == [
        *["start_city_2", "start_country", "start_city", "hotel_city", "hotel_country"],
        *["stops", "pay_kind", "pay_number", "tree_label", "tree_branches", "extras"],
    ]
    assert shown["required"] == ["start_city_2"]
    assert shown["properties"]["start_country"]["default"] == "NO"
    assert shown["properties"]["pay_kind"]["enum"] == ["card", "cash"]
    assert list(shown["properties"]["stops"]["items"]["properties"]) == ["place"]


def test_the_tool_gets_nested_arguments(chat):
    flat = {"start_city_2": "Oslo", "start_city": 7, "hotel_city": None, "start_country": None}
    flat |= {"stops": [{"place": {"city": "Moss"}}], "pay_kind": "card", "pay_number": "1"}
    assert chat(Toolbox([book], flatten=True), calls("book", **flat), "").send("Go").result == (
        '{"start":{"city":"Oslo"},"start_city":7,"stops":[{"place":{"city":"Moss"}}],'
        '"pay":{"kind":"card","number":"1"}}'
    )


@pytest.mark.parametrize(
    ("extra", "expected"),
    [
        ({"hotel_country": "SE"}, "hotel_city: Field required"),
        ({"stops": [{"place": {"city": 5}}]}, "stops.0.place.city: Input should be a valid string"),
        ({"pay_kind": "card"}, "pay_number: Field required"),
        ({"hotel_town": "Moss"}, "no argument hotel_town. Use: start_city_2"),
        ({"start": {"city": "Moss"}}, "not both"),
    ],
)
def test_mistakes_are_named_as_the_model_knows_them(sync_chat, extra, expected):
    call = calls("book", start_city_2="Oslo", **extra)
    assert expected in sync_chat(Toolbox([book], flatten=True), call, "").send("Go").result


def test_only_the_meant_member_of_a_union_is_complained_about(sync_chat):
    @tool
    def buy(pay: Card | Cash) -> None:
        """Buy."""

    thread = sync_chat(Toolbox([buy], flatten=True), calls("buy", pay_kind="card"), "").send("Go")
    assert thread.result == "Invalid arguments. pay_number: Field required."


def test_programs_pass_nested_arguments(chat):
    call = calls("run_code", code="book({'city': 'Oslo'})")
    thread = chat(Toolbox([book], flatten=True, code=True), call, "").send("Go")
    assert thread.result == '{"start":{"city":"Oslo"}}'


def test_a_json_schema_tool_is_validated_too(sync_chat):
    schema = Stop.model_json_schema()
    visit = StructuredTool.from_function(dict, name="visit", description=".", args_schema=schema)
    thread = sync_chat(Toolbox([visit], flatten=True), calls("visit", place_city=5), "").send("Go")
    assert "place_city: 5 is not of type 'string'" in thread.result


def test_a_type_that_contains_itself_keeps_every_level(sync_chat):
    tree = {"tree_label": "a", "tree_branches": [{"label": "b", "branches": [{"label": "c"}]}]}
    thread = sync_chat(
        Toolbox([book], flatten=True), calls("book", start_city_2="Oslo", **tree), ""
    )
    assert (
        Trip.model_validate_json(thread.send("Go").result).tree.branches[0].branches[0].label == "c"
    )


# Few names, so that they collide once joined.
NAMES = st.sampled_from(["a", "b", "a_b", "a_a", "a_b_2"])


@st.composite
def objects(draw, depth=0):
    """A schema, and a value that fits it."""
    properties, required, value = {}, [], {}
    for name in draw(st.lists(NAMES, min_size=1, max_size=3, unique=True)):
        properties[name], item = draw(fields(depth + 1))
        presence = draw(st.sampled_from(["required", "given", "absent"]))
        if presence == "required":
            required.append(name)
        if presence != "absent":
            value[name] = item
    return {"type": "object", "properties": properties, "required": required}, value


@st.composite
def fields(draw, depth):
    kind = draw(st.sampled_from(["object", "optional", "list", "union", "number", "text"]))
    if kind == "number":
        return {"type": "integer", "default": 1}, draw(st.integers())
    if kind == "text" or depth > 2:
        return {"type": ["string", "null"]}, draw(st.sampled_from(["", "x", None]))
    schema, value = draw(objects(depth))
    if kind == "optional":
        return {"anyOf": [schema, {"type": "null"}]}, draw(st.sampled_from([value, None]))
    if kind == "list":
        return {"type": "array", "items": schema}, [value] * draw(st.integers(0, 2))
    if kind == "union":
        return {"anyOf": [draw(objects(depth))[0], schema]}, value
    return schema, value


def spread(flat, value, path=()):
    """`value` as a model would give it. An object with nothing to show is given whole."""
    for key, item in value.items():
        name = flat.flat_location((*path, key))[0]
        if name.endswith("_*") and item and any(each is not None for each in item.values()):
            yield from spread(flat, item, (*path, key))
        else:
            yield name.removesuffix("_*"), item


@settings(derandomize=True, max_examples=200, deadline=None)
@given(objects())
def test_the_round_trip_loses_nothing(example):
    schema, value = example
    flat = FlatSchema(schema)
    assert flat.rebuild(dict(spread(flat, value))) == value
    assert flat.rebuild(value) == value
    assert not any("properties" in each for each in flat.schema["properties"].values())
