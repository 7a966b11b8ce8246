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
        ("description: Posts to #kitchen at four.", "Posts to #kitchen at four."),
        (
            "description: #1 tea,\n  in #kitchen\n  # reword\nversion: 1 # old",
            "#1 tea, in #kitchen",
        ),
        ("description:\n  Order # 5\n\n  and more", "Order # 5 and more"),
        ("description: Use when: in #kitchen", "Use when: in #kitchen"),
        ("description: [Beta] Posts to #kitchen", "[Beta] Posts to #kitchen"),
        ("description: !tea makes tea", "!tea makes tea"),
        ("description: 'Make tea.' # reword", "Make tea."),
        ("description:\n  - Tea\n  - Coffee", "Tea, Coffee"),
        ("description:\nversion: 1", ""),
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


HEADER = "name: tea\ndescription: Make tea.\n"


@pytest.mark.parametrize(
    ("text", "body"),
    [
        (f"# Tea\n\n---\n{HEADER}---\nBoil.", "# Tea\n\n\nBoil."),
        (f"<!-- MIT\nlicence -->\n---\n{HEADER}---\nBoil.", "<!-- MIT\nlicence -->\n\nBoil."),
        (f"Tea skill\n---\n# mine\n{HEADER}---\nBoil.", "Tea skill\n\nBoil."),
        (f"```markdown\n---\n{HEADER}---\nBoil.\n```\n", "Boil."),
        (f"```yaml\n---\n{HEADER}---\n```\nBoil.", "Boil."),
        (f"-----\n{HEADER}-----\nBoil.", "Boil."),
        (f"{HEADER}---\nBoil.", "Boil."),
        (f"{HEADER}\nBoil.", "Boil."),
    ],
)
def test_the_frontmatter_is_found_where_people_put_it(text, body):
    doc = parse_doc(text)
    assert (doc.name, doc.description, doc.body) == ("tea", "Make tea.", body)


@pytest.mark.parametrize("rest", ["---\nNote: hot\n---", f"```\n---\n{HEADER}---\n```", "---\nEnd"])
def test_a_rule_or_an_example_is_no_frontmatter(rest):
    doc = parse_doc(f"Write skills.\n\n{rest}")
    assert (doc.name, doc.description, doc.body) == ("", "Write skills.", doc.text)


@pytest.mark.parametrize(
    "rest",
    [
        "\n### Rules\n- Never reboil.",
        "\nNever reboil.",
        "Never reboil.",
        "\n**Rules:**\n- Never reboil.",
        "\n> Never reboil.",
        "\n| Tea | Minutes |\n|---|---|\n| Green | 2 |",
    ],
)
@pytest.mark.parametrize("bullet", ["-", "•"])
def test_what_follows_the_selectors_lists_goes_to_the_model(rest, bullet):
    doc = parse_doc(
        f"---\n{HEADER}---\n## Use cases\nSuch as:\n{bullet} A cup\n{bullet} A\npot\n{rest}"
    )
    assert (doc.use_cases, doc.body) == (("A cup", "A pot"), rest.strip())
    doc = parse_doc(f"---\n{HEADER}---\n## Always choose for\n{bullet} `oolong`\n{rest}")
    assert (doc.patterns, doc.body) == (("oolong",), rest.strip())


def test_a_rule_before_the_use_cases_and_use_cases_in_groups_are_kept():
    assert parse_doc("## Use cases\nNever reboil.\n- A cup").body == "Never reboil."
    doc = parse_doc("## Use cases\n### English\n- A cup\n### Spanish\n- Una taza")
    assert (doc.use_cases, doc.body) == (("A cup", "Una taza"), doc.text)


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
