"""Schemas and images keep their meaning when they are made acceptable to providers."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from PIL import Image

from skillgraph.models.pictures import MAX_BYTES, portable_image
from skillgraph.models.portable_schema import portable_schema

NAMES = st.sampled_from(["a", "b", "items", "nullable"])
LEAVES = st.sampled_from([True, {}, {"type": "integer"}, {"const": "x"}, {"type": "array"}])
SCHEMAS = st.recursive(
    LEAVES,
    lambda inner: st.fixed_dictionaries(
        {},
        optional={
            "properties": st.dictionaries(NAMES, inner, max_size=2),
            "required": st.lists(NAMES, unique=True, max_size=1),
            **dict.fromkeys(["allOf", "anyOf", "oneOf"], st.lists(inner, min_size=1, max_size=2)),
        },
    ),
    max_leaves=6,
).filter(lambda schema: schema is not True)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(SCHEMAS, st.dictionaries(NAMES, st.sampled_from([1, "x", [], {}, None])))
def test_a_portable_schema_is_a_plain_object_that_allows_what_the_tool_does(schema, arguments):
    portable = portable_schema(schema)
    assert portable["type"] == "object" and not portable.keys() & {"allOf", "anyOf", "oneOf"}
    assert portable_schema(portable) == portable
    if Draft202012Validator(schema).is_valid(arguments):
        Draft202012Validator(portable).validate(arguments)


def test_alternatives_give_their_properties_and_the_rule_stays_readable():
    card = {"properties": {"by": {"const": "card"}, "number": {"type": "string"}}}
    cash = {"properties": {"by": {"const": "cash"}}, "required": ["by"]}
    portable = portable_schema({"oneOf": [card | {"required": ["by", "number"]}, cash]})
    assert portable["properties"] == {
        "by": {"anyOf": [{"const": "card"}, {"const": "cash"}]},
        "number": {"type": "string"},
    }
    assert portable["required"] == ["by"]
    assert '"required": ["by", "number"]' in portable["description"]


def test_a_refused_pattern_is_still_told_and_data_is_left_alone():
    field = {"pattern": r"\p{L}", "description": "A name.", "default": {"nullable": True}}
    assert portable_schema({"properties": {"a": field}})["properties"]["a"] == {
        "description": r'A name. It must also fit: {"pattern": "\\p{L}"}',
        "default": {"nullable": True},
    }


def test_choices_that_are_not_strings_move_to_the_description():
    size, kind = {"type": "integer", "enum": [10, 50]}, {"type": "string", "enum": ["a", "b"]}
    assert portable_schema({"properties": {"size": size, "kind": kind}})["properties"] == {
        "size": {"type": "integer", "description": 'It must also fit: {"enum": [10, 50]}'},
        "kind": kind,
    }


def saved(image, kind, **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Camera"})
    sent = Image.open(
        io.BytesIO(portable_image(saved(Image.new("RGB", (8, 4)), "JPEG", exif=exif)))
    )
    assert (sent.size, dict(sent.getexif())) == ((4, 8), {})


@pytest.mark.parametrize(
    ("mode", "colour", "grey"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 32768, 128), ("1", 0, 0)]
)
def test_a_shrunk_image_looks_the_same(mode, colour, grey):
    sent = portable_image(saved(Image.new(mode, (9000, 20), colour), "PNG"))
    assert Image.open(io.BytesIO(sent)).getpixel((0, 0)) == pytest.approx((grey,) * 3, abs=2)


def test_a_small_image_goes_as_it_is_and_a_large_damaged_one_does_not_go():
    small = saved(Image.new("RGB", (8, 4)), "PNG")
    assert portable_image(small) == small
    assert portable_image(small[:12] + bytes(MAX_BYTES)) is None
