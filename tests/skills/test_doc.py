import contextlib

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgraph.skills import SkillError
from skillgraph.skills.loading.doc import parse_doc

QUICK = settings(max_examples=60, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("header", "description"),
    [
        ("description: Make tea.", "Make tea."),
        ("Description: Make tea.\nauthor: A\ntags: [a, b]\nmetadata: {n: 1}", "Make tea."),
        ("description: >\n  Make\n  tea.", "Make tea."),
        ("description: |-\n  Use when: thirsty\n  or cold.", "Use when: thirsty or cold."),
        ("description: Use when: thirsty", "Use when: thirsty"),
        ("description: Make tea.\n  Use when: thirsty\nversion: 1", "Make tea. Use when: thirsty"),
        ('description: "Tea" means black tea', '"Tea" means black tea'),
        ("description: `tea` for two", "`tea` for two"),
        ("description: Make tea.\nargument-hint: [kind] [cups]", "Make tea."),
        ("description: no", "no"),
        ("description:\tMake\xa0tea.", "Make tea."),
        ("description: 泡茶：绿茶和红茶", "泡茶：绿茶和红茶"),
        ("description: " + "tea " * 600, ("tea " * 600).strip()),
        ("summary: &text Make tea.\ndescription: *text", "Make tea."),
    ],
    ids=lambda value: value[:30],
)
def test_frontmatter_as_people_write_it(header, description):
    assert parse_doc(f"---\nname: tea\n{header}\n---\nBody").description == description


@pytest.mark.parametrize(
    "line",
    [
        "allowed-tools: Read Bash(git add:*)",
        "allowed-tools: Read, Bash(git add:*)",
        "allowed_tools: [Read, 'Bash(git add:*)']",
        "allowedTools:\n  - Read\n  - Bash(git add:*)",
        'tools: "Read,Bash(git add:*)"',
    ],
)
def test_tool_lists_in_any_spelling(line):
    assert parse_doc(f"---\n{line}\n---\n").allowed_tools == ("Read", "Bash(git add:*)")


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("---\nname: tea\n", "never ends"),
        ("---\nname: tea\ndescription: [unclosed\n---\n", "not valid YAML at line"),
        ("---\n- a list\n---\n", "key: value"),
        ("---\ndescription: {a: b}\n---\n", "must be text"),
        (f"---\n{BOMB}description: *a12\n---\n", "aliases"),
        (f"---\n{BOMB}description: Use when: ever\n---\n", "aliases"),
        ("---\na:\n" + "- " * 2000 + "x\n---\n", "nested too deeply"),
        ("---\ndescription: " + "x" * 30_000 + "\n---\n", "over 20,000"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_frontmatter_is_refused_with_its_cause(text, cause):
    with pytest.raises(SkillError, match=cause):
        parse_doc(text)


@pytest.mark.parametrize(
    "heading",
    ["## Use cases", "# USE CASES:", "### 2. **Use-Cases**", "Use cases\n---", "## 使用场景"],
)
@pytest.mark.parametrize(
    "cases", ['- one cup\n- "a pot"', "1. one\n   cup\n2) a pot", "• one cup\n• a pot"]
)
def test_headings_and_lists_in_any_style(heading, cases):
    assert parse_doc(f"Tea.\n\n{heading}\n\n{cases}\n\n#### Instructions\n- Boil").use_cases == (
        "one cup",
        "a pot",
    )


def test_sections_go_to_their_readers_and_code_blocks_hold_no_headings():
    doc = parse_doc(
        "# Tea\n## Description\nMake\ntea.\n## Use cases\n- A cup\n## Instructions\nWarm the pot.\n"
        "```\n## Tool functions\n### fake\n```\n## Tool Functions\n### 1. `brew(kind)`\n"
        "#### parameters\n### pour - fill a cup\n### Notes\n"
    )
    assert doc.description == "Make tea."
    assert doc.instructions.startswith("Warm the pot.\n```")
    assert doc.tool_names == ("brew", "pour")
    assert "A cup" not in doc.body


def test_without_frontmatter_the_first_paragraph_describes():
    assert parse_doc("# Tea\n\nMake good\ntea.\n\nMore.").description == "Make good tea."


@QUICK
@given(st.text(st.characters(categories=["L", "N", "P", "S", "Zs"]), min_size=1))
def test_any_description_survives_being_saved_as_yaml(description):
    header = yaml.safe_dump({"description": description}, allow_unicode=True)
    assert parse_doc(f"---\n{header}---\n").description == " ".join(description.split())


PIECES = ["---\n", "description", ": ", "\n", "  ", "- ", "[", "{", "? ", '"', "&a ", "*a", "|"]


@QUICK
@given(st.lists(st.sampled_from([*PIECES, "## Use cases\n", "```"]) | st.text(max_size=3)))
def test_any_text_gives_a_doc_or_a_skill_error(pieces):
    with contextlib.suppress(SkillError):
        assert isinstance(parse_doc(f"---\n{''.join(pieces)}\n---\n").description, str)
