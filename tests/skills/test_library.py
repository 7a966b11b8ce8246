import json
import sys

import pytest

from skillgraph.skills import BUILTIN, Skill, SkillError, SkillLibrary, skill_folders

TOOL = '''
from langchain_core.tools import tool

@tool
def brew(kind: str) -> str:
    """Brew tea."""
    return f"{kind} tea"
'''
CLASS = f"""{TOOL}
from skillgraph.skills import Skill

class Tea(Skill):
    def get_tools(self):
        return [brew]
"""
SECTIONS = "## Use cases\n- A cup, please\n\n## Tool functions\n### brew\n"
DOC = f"## Description\nMake tea.\n\n{SECTIONS}"
SKILL_MD = f"---\nname: tea\ndescription: Make tea.\n---\n{SECTIONS}"


def skill_md(name, extra=""):
    return f"---\nname: {name}\ndescription: About {name}.\n{extra}---\n"


def messages(library):
    return [problem.message for problem in library.problems]


def test_both_layouts_give_the_same_skill(write, tmp_path):
    write("one/tea_skill.py", CLASS)
    write("one/docs/tea_skill.md", DOC)
    write("two/tea/SKILL.md", SKILL_MD)
    write("two/tea/tools.py", TOOL)
    for folder in ("one", "two"):
        library = SkillLibrary(tmp_path / folder)
        assert library.summary() == {
            "skills": [{"name": "tea", "description": "Make tea.", "tools": ["brew"]}],
            "problems": [],
        }
        assert library["tea"].use_cases == ("A cup, please",)
        assert library["tea"].tools[0].invoke({"kind": "green"}) == "green tea"
        assert (tmp_path / folder).resolve() in skill_folders()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_encodings_nested_folders_and_a_name_unlike_its_folder(write, tmp_path, encoding, newline):
    text = SKILL_MD.replace("Make tea.", "泡茶 at the café").replace("\n", newline)
    write(".agents/skills/drinks/Hot Drinks/skill.md", text.encode(encoding))
    skill = SkillLibrary(tmp_path)["tea"]
    assert (skill.description, skill.use_cases) == ("泡茶 at the café", ("A cup, please",))


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"x/SKILL.md": ""}, "no description"),
        ({"x/SKILL.md": "---\nname: x\n---\nA body."}, "no description"),
        ({"x/SKILL.md": b"\x89PNG\0\0\x01\x81"}, "binary"),
        ({"x/SKILL.md": skill_md("x") + "a" * 500_000}, "500,000 bytes"),
        ({"x/SKILL.md": skill_md("x"), "x/tools.py": "def ("}, "tools.py has an error at line 1"),
        ({"x/SKILL.md": skill_md("x"), "x/mcp.json": "{"}, "mcp.json, line 1"),
        ({"x_skill.py": CLASS}, "docs/x_skill.md"),
        ({"docs/x_skill.md": DOC}, "x_skill.py"),
        ({"x_skill.py": TOOL, "docs/x_skill.md": DOC}, "defines no skill"),
        ({"x_skill.py": "import nowhere\n" + CLASS, "docs/x_skill.md": DOC}, "at line 1"),
        ({"x_skill.py": "raise SystemExit(3)\n" + CLASS, "docs/x_skill.md": DOC}, "SystemExit"),
        ({"x_skill.py": CLASS.replace("@tool", ""), "docs/x_skill.md": DOC}, "with @tool"),
        ({"x_skill.py": CLASS + "class B(Skill): pass", "docs/x_skill.md": DOC}, "exactly one"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_skill_is_skipped_and_reported_and_the_rest_load(write, tmp_path, files, cause):
    write("good/SKILL.md", skill_md("good"))
    paths = [write(name, content) for name, content in files.items()]
    library = SkillLibrary(tmp_path)
    assert library.names == ["good"]
    [problem] = library.problems
    assert problem.path == paths[0]
    assert cause in problem.message


def test_duplicates_drift_and_missing_needs_or_keys_are_reported(write, tmp_path):
    write("a/SKILL.md", skill_md("a", "metadata: {needs: ghost, required-keys: TEA_KEY}\n"))
    write("b/SKILL.md", skill_md("a"))
    for name in "cd":
        write(f"{name}_skill.py", CLASS)
    write("docs/c_skill.md", DOC + "### pour\n")
    write("docs/d_skill.md", DOC)
    library = SkillLibrary(tmp_path)
    assert library.names == ["a", "c", "d"]
    causes = ["Duplicate skill name 'a'", "TEA_KEY", "'ghost'", "'pour'", "Duplicate tool name"]
    for cause, message in zip(causes, messages(library), strict=True):
        assert cause in message


def test_a_later_folder_overrides_a_built_in_skill(write, tmp_path):
    write("math/SKILL.md", skill_md("math"))
    library = SkillLibrary(BUILTIN, tmp_path, only=["math"])
    assert (library["math"].description, library.problems) == ("About math.", [])


def test_only_keeps_the_named_skills_and_what_they_need():
    skills = [Skill("a", "A.", needs=["b"]), Skill("b", "B.", needs=["a"]), Skill("c", "C.")]
    library = SkillLibrary(*skills, only=["a"])
    assert library.names == ["a", "b"]
    assert library.with_needs(["a"]) == {"b": "a"}


def test_a_misspelt_built_in_skill_gets_the_right_name_suggested():
    with pytest.raises(SkillError, match=r"no skill called 'maths'.*math"):
        SkillLibrary(only=["maths"])


def test_a_missing_folder_is_an_error(tmp_path):
    with pytest.raises(SkillError, match="is not a folder"):
        SkillLibrary(tmp_path / "typo")


def test_refresh_reads_edits_additions_and_removals_and_nothing_else(write, tmp_path):
    write("tea_skill.py", CLASS)
    write("docs/tea_skill.md", DOC)
    write("same/SKILL.md", skill_md("same"))
    gone = write("gone/SKILL.md", skill_md("gone"))
    library = SkillLibrary(tmp_path)
    same = library["same"]
    assert not library.refresh()

    write("tea_skill.py", CLASS.replace('} tea"', '} chai"'))
    write("new/SKILL.md", skill_md("new"))
    gone.unlink()
    assert library.refresh()
    assert library.names == ["new", "same", "tea"]
    assert library["tea"].tools[0].invoke({"kind": "hot"}) == "hot chai"
    assert library["same"] is same


def test_listing_runs_no_bundled_code_and_an_untrusted_folder_runs_none_ever(write, tmp_path):
    marker = tmp_path / "ran"
    script = f"open({str(marker)!r}, 'w').close()\n"
    write("tea/SKILL.md", skill_md("tea", "allowed-tools: add\n"))
    write("tea/tools.py", script + TOOL)
    for name in ("tea/scripts/init_skill.py", "tea/own_skill.py"):
        write(name, script + CLASS)
    write("package_skill.py", script)
    math = SkillLibrary(only=["math"])["math"]
    trusted = SkillLibrary(math, tmp_path)
    assert (trusted["tea"].tool_names, trusted.problems) == (["brew"], [])
    assert trusted.with_needs(["tea"]) == {"math": "tea"}

    write("code_skill.py", script + CLASS)
    write("docs/code_skill.md", DOC)
    write("math/SKILL.md", skill_md("math"))
    untrusted = SkillLibrary(math, untrusted=[tmp_path])
    assert (untrusted["tea"].tools, untrusted.with_needs(["tea"])) == ([], {})
    assert untrusted["math"] is math
    assert not marker.exists()

    assert [tool.name for tool in trusted["tea"].tools] == ["brew"]
    assert marker.exists()


def test_linked_skills_load_once_and_linked_files_are_not_offered(write, tmp_path):
    write("elsewhere/tea/SKILL.md", skill_md("tea"))
    write("elsewhere/tea/notes.md", "Notes.")
    (tmp_path / "skills").mkdir()
    try:
        (tmp_path / "skills/tea").symlink_to(tmp_path / "elsewhere/tea")
    except OSError:
        pytest.skip("this account may not make links")
    (tmp_path / "skills/loop").symlink_to(tmp_path / "skills")
    (tmp_path / "elsewhere/tea/link.md").symlink_to(write("secret.md", "private"))
    library = SkillLibrary(tmp_path / "skills")
    assert (library.names, library.problems) == (["tea"], [])
    assert library["tea"].reference_files() == ["notes.md"]
    assert (tmp_path / "elsewhere/tea").resolve() in skill_folders()


def test_an_mcp_server_starts_when_its_tools_are_wanted(write, tmp_path):
    write("tea/SKILL.md", SKILL_MD)
    write(
        "tea/mcp.json", json.dumps({"mcpServers": {"tea": {"command": "python", "args": ["s.py"]}}})
    )
    write(
        "tea/s.py",
        "open('started', 'w').close()\nfrom mcp.server.fastmcp import FastMCP\n"
        "server = FastMCP('tea')\n@server.tool()\n"
        "def brew(kind: str) -> str:\n    return kind + ' tea'\nserver.run()\n",
    )
    library = SkillLibrary(tmp_path)
    assert library["tea"].tool_names == ["brew"]
    assert not (tmp_path / "tea/started").exists()
    assert library["tea"].tools[0].invoke({"kind": "mint"}) == "mint tea"
    library["tea"].close()


def test_patterns_are_read_in_both_layouts_but_not_by_the_model_or_from_strangers(write, tmp_path):
    section = "\n## Always choose for\n\n- A kind of tea: `\\b(oolong|pu_?erh)\\b`\n"
    write("a/tea_skill.py", CLASS)
    write("a/docs/tea_skill.md", DOC + section)
    write("b/tea/SKILL.md", SKILL_MD + section)
    for layout in "ab":
        tea = SkillLibrary(tmp_path / layout)["tea"]
        assert tea.patterns == (r"\b(oolong|pu_?erh)\b",)
        assert "oolong" not in tea.instructions
    assert SkillLibrary(untrusted=[tmp_path / "b"])["tea"].patterns == ()


@pytest.mark.parametrize(
    ("bullet", "cause"),
    [("`*.txt`", "nothing to repeat"), ("`a|`", "every message"), ("oolong", "in backticks")],
)
def test_a_bad_pattern_is_reported(write, tmp_path, bullet, cause):
    write("tea/SKILL.md", f"{SKILL_MD}\n## Always choose for\n- {bullet}\n")
    (problem,) = SkillLibrary(tmp_path).problems
    assert cause in problem.message


def test_a_lone_string_counts_as_a_list_of_one(write, tmp_path):
    fields = {"use_cases": "A cup, please", "patterns": "oolong", "needs": "pot", "replaces": "mug"}
    lines = "".join(f"    {name} = {value!r}\n" for name, value in fields.items())
    write("tea_skill.py", CLASS + lines)
    write("docs/tea_skill.md", DOC)
    ready_made = type("Tea", (Skill,), fields)("tea", "Make tea.")
    for source in (tmp_path, ready_made):
        tea = SkillLibrary(source)["tea"]
        assert [getattr(tea, name) for name in fields] == [(value,) for value in fields.values()]


BARE = TOOL.replace("@tool", "")
A_CLASS = {"tea_skill.py": CLASS, "docs/tea_skill.md": DOC}
A_FOLDER = {"x/SKILL.md": skill_md("x")}


@pytest.mark.parametrize(
    ("files", "where", "advice"),
    [
        ({"y/tools.py": TOOL}, "y", "Add a SKILL.md"),
        ({"tools.py": TOOL}, "", "Add a SKILL.md"),
        (A_FOLDER | {"y/README.md": DOC}, "y", "Add a SKILL.md"),
        (A_CLASS | {"y/tools.py": TOOL}, "y", "Add a SKILL.md"),
        (A_FOLDER | {"y/SKILL.md.txt": SKILL_MD}, "y", "Rename SKILL.md.txt to SKILL.md"),
        ({"a/x/SKILL.md": SKILL_MD.split("##")[0], "a/y/mcp.json": "{}"}, "a/y", "Add a SKILL.md"),
        (A_FOLDER | {"x/tools.py": BARE}, "x/tools.py", "Put @tool above it"),
        (A_FOLDER | {"x/tools.py": f"{TOOL}def pour(): ..."}, "x/tools.py", "`pour` at line 8"),
        (A_FOLDER | {"x/tool.py": TOOL}, "x/tool.py", "rename it tools.py"),
        (A_FOLDER | {"x/brewing.py": TOOL}, "x/brewing.py", "rename it tools.py"),
        (A_FOLDER | {"x/tools.py.txt": BARE}, "x/tools.py.txt", "rename it tools.py"),
        (A_FOLDER | {"x/.mcp.json": "{}"}, "x/.mcp.json", "rename it mcp.json"),
        (
            A_CLASS | {"tea_skill.py": CLASS + TOOL.replace("brew", "pour")},
            "tea_skill.py",
            "missing from get_tools()",
        ),
    ],
)
def test_what_would_be_ignored_is_reported_with_the_fix(write, tmp_path, files, where, advice):
    for name, content in files.items():
        write(name, content)
    [problem] = SkillLibrary(tmp_path).problems
    assert problem.path == tmp_path / where
    assert advice in problem.message


@pytest.mark.parametrize(
    "files",
    [
        {"README.md": "Put your skills here."},
        {"_drafts/idea.md": "", "data/prices.csv": "", "tests/test_x.py": ""},
        A_CLASS | {"tea_skill.py": f'{CLASS}NOTES = "notes"', "notes/green.md": ""},
        A_FOLDER | {"x/references/a.md": "", "x/tools.py": f"{TOOL}def a(): ...\ndef _b(): a()"},
        {"x/SKILL.md": f"{skill_md('x')}Run pdf_tool.py.", "x/pdf_tool.py": ""},
    ],
)
def test_data_helpers_and_scripts_are_no_problem(write, tmp_path, files):
    for name, content in files.items():
        write(name, content)
    assert SkillLibrary(tmp_path).problems == []


def test_a_clash_with_a_built_in_tool_is_blamed_on_the_users_file(write, tmp_path):
    doc = write("abacus/SKILL.md", skill_md("abacus"))
    write("abacus/tools.py", TOOL.replace("brew", "multiply"))
    [problem] = SkillLibrary(BUILTIN, tmp_path, only=["abacus", "math"]).problems
    assert problem.path == doc


@pytest.mark.parametrize(
    ("doc", "code"), [("docs/tea_skill.md", "tea_skill.py"), ("SKILL.md", "tools.py")]
)
@pytest.mark.parametrize(
    ("top", "inside"),
    [
        ("from .leaves import NAME", ""),
        ("from .lib.pot import NAME", ""),
        ("", "from . import leaves; NAME = leaves.NAME; "),
        ("import os, sys; sys.path += [os.path.dirname(__file__)]; from leaves import NAME", ""),
    ],
)
def test_an_edit_to_a_helper_is_used_at_once(write, tmp_path, monkeypatch, doc, code, top, inside):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    monkeypatch.delitem(sys.modules, "leaves", raising=False)
    write(doc, SKILL_MD)
    write(code, top + CLASS.replace('return f"{kind} tea"', f"{inside}return NAME"))
    write("lib/pot.py", "from ..leaves import NAME")
    write("leaves.py", "NAME = (")
    library = SkillLibrary(tmp_path)
    for name in ("mint", "sage", "lime"):  # The same size in the same second fools a .pyc file.
        write("leaves.py", f"NAME = {name!r}")
        assert library.refresh()
        assert library["tea"].tools[0].invoke({"kind": ""}) == name
    assert not library.refresh()


def test_a_helper_keeps_its_state_when_only_the_doc_is_edited(write, tmp_path):
    write("SKILL.md", SKILL_MD)
    write("pot.py", "CUPS = []")
    body = "CUPS.append(kind); return str(CUPS)"
    write("tools.py", "from .pot import CUPS" + TOOL.replace('return f"{kind} tea"', body))
    library = SkillLibrary(tmp_path)
    library["tea"].tools[0].invoke({"kind": "mint"})
    write("SKILL.md", f"{SKILL_MD}More.")
    assert library.refresh()
    assert library["tea"].tools[0].invoke({"kind": "sage"}) == "['mint', 'sage']"


def test_a_missing_helper_is_named_and_is_found_once_it_is_written(write, tmp_path):
    write("docs/tea_skill.md", DOC)
    write("tea_skill.py", f"from .pot import SIZE{CLASS}")
    library = SkillLibrary(tmp_path)
    assert "No module named '.pot'. Add that file" in library.problems[0].message
    write("pot.py", "SIZE = 1")
    assert library.refresh()
    assert (library.names, library.problems) == (["tea"], [])
