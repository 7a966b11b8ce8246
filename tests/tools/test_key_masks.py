import html
import json
from unittest.mock import Mock
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgraph.tools import keys
from skillgraph.tools.keys import Mask, given_as_keys, keys_in, known_keys


@pytest.mark.parametrize(
    ("name", "value", "shown"),
    [
        ("DESK_TOKEN", "open-sesame", "[key]"),
        ("Authorization", "Bearer open-sesame", "[key]"),
        ("DESK", "dk_4f9a07c1e2b35d68", "[key]"),
        ("", "--api-key=open-sesame", "--api-key=[key]"),
        ("--header", "Authorization: Bearer open-sesame", "Authorization: [key]"),
        ("DB", "postgres://ana:open%20sesame@db/shop", "postgres://ana:[key]@db/shop"),
        (
            "",
            "http://h/mcp?a=customers&apiKey=open-sesame",
            "http://h/mcp?a=customers&apiKey=[key]",
        ),
        ("", "http://h/s/4f9a07c1e2b35d68/mcp", "http://h/s/[key]/mcp"),
        ("ROOT", "/srv/4f9a07c1e2b35d68", None),
        ("TZ", "Europe/London", None),
        ("", "sales-report-2026.db", None),
        ("TEAM_ID", "4f9a07c1e2b35d68", None),
        ("USE_AUTH", "true", None),
    ],
)
def test_keys_are_told_from_other_settings(name, value, shown):
    assert Mask(keys_in([(name, value)]))(value) == (shown or value)


def test_a_declared_value_is_a_key_unless_it_is_a_place(tmp_path):
    secrets = {"open-sesame", "/9j+base64/key="}
    assert set(given_as_keys([*secrets, str(tmp_path), "https://h/api"])) == secrets


@settings(derandomize=True, deadline=None)
@given(st.text("aZ9+/=&%\"' é:-", min_size=8, max_size=16))
def test_a_key_is_found_however_it_is_escaped(key):
    mask = Mask([key := f"k{key}k"])
    in_json = json.dumps(key)[1:-1].replace("/", "\\/")
    for spelt in (key, quote(key), quote_plus(key), quote(quote(key)), html.escape(key), in_json):
        assert mask(f"<{spelt}>") == "<[key]>"


def test_a_short_key_is_masked_only_as_a_word():
    assert Mask(["demo"])("?key=demo democracy") == "?key=[key] democracy"


def test_the_env_file_is_read_again_only_when_it_changes(tmp_path, monkeypatch):
    (file := tmp_path / ".env").write_text("TEA_KEY=first-5f3a")
    monkeypatch.setenv("SKILLGRAPH_ENV_FILE", str(file))
    monkeypatch.setattr(keys, "environment", read := Mock(wraps=keys.environment))
    assert [known_keys()("first-5f3a") for _ in range(3)] == ["[key]"] * 3
    assert read.call_count == 1
    file.write_text("TEA_KEY=second-5f3a")
    assert known_keys()("second-5f3a") == "[key]"
