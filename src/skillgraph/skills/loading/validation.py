"""Find what is wrong with a skill that was read: in its fields, in its code, or beside others."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

from skillgraph.skills import attached
from skillgraph.skills.errors import Problem, SkillError
from skillgraph.skills.loading.folder_layout import MCP_FILE, TOOLS_FILE, FolderSkill, tool_name_of
from skillgraph.skills.loading.frontmatter import names_in
from skillgraph.skills.loading.modules import syntax_tree
from skillgraph.skills.patterns import check_patterns
from skillgraph.skills.skill import LOAD_SKILL, READ_SKILL_FILE, Skill

MAX_NAME_CHARACTERS = 200


def validated(skill: Skill) -> Skill:
    """The skill, with its tools made unless it is lazy. One that cannot be used at all raises."""
    # `("maps")` without its comma is a string, which would be read letter by letter.
    for field in ("use_cases", "patterns"):
        if (value := getattr(skill, field)) and isinstance(value, str):
            setattr(skill, field, (value,))
    for field in ("needs", "replaces", "required_keys"):
        if isinstance(value := getattr(skill, field), str):
            setattr(skill, field, names_in(value))

    name = skill.name
    if not (isinstance(name, str) and name.isprintable() and 0 < len(name) <= MAX_NAME_CHARACTERS):
        raise SkillError(
            f"{str(name)[:40]!r} cannot be a skill's name. Use one line of 1 to "
            f"{MAX_NAME_CHARACTERS} characters."
        )
    if not skill.description or not isinstance(skill.description, str):
        raise SkillError(f"The skill {name!r} needs a description, as text. Give it one.")
    check_patterns(skill)
    if not skill.lazy:
        skill.prepare()
    return skill


def unused_code(skill: Skill) -> Iterator[Problem]:
    """Code that was probably written for the model, but will never reach it. None of it is run."""
    for file in skill.sources:
        if file.suffix == ".py":
            yield from _unused_functions(file, skill.tool_names)
    if isinstance(skill, FolderSkill) and skill.trusted:
        yield from _misnamed_files(skill)


def _unused_functions(file: Path, tools: Sequence[str]) -> Iterator[Problem]:
    tree = syntax_tree(file)
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in tree.body:
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            continue
        if node.name in used or node.name.startswith("_") or node.name in tools:
            continue
        function = f"`{node.name}` at line {node.lineno}"
        if not node.decorator_list:
            fix = "Put @tool above it, or start its name with _ if it is a helper."
            yield Problem(file, f"{function} is not a tool, and nothing calls it. {fix}")
        elif (name := tool_name_of(node)) and name not in tools:
            yield Problem(file, f"{function} is missing from get_tools(). Add it to the list.")


def _misnamed_files(skill: FolderSkill) -> Iterator[Problem]:
    """A file that the doc names is a script or a reference, whatever it is called."""
    for file in sorted(skill.folder.iterdir()):
        name = file.name.lower()
        if file in skill.sources or file.name in skill.doc.text or name.startswith("._"):
            continue
        if ".json" in name and "mcp" in name:
            wanted = MCP_FILE
        elif ".py" in name and MCP_FILE not in skill.code and _holds_tools(file):
            wanted = TOOLS_FILE
        else:
            continue
        if wanted not in skill.code:
            yield Problem(file, f"It is never loaded. If it holds the tools, rename it {wanted}.")


def _holds_tools(file: Path) -> bool:
    return "tool" in file.name.lower() or any(map(tool_name_of, syntax_tree(file).body))


def problems_among(skills: Sequence[Skill]) -> Iterator[Problem]:
    """What depends on the other skills or on the moment, such as a clash or a missing key."""
    names = {skill.name for skill in skills} | attached.BY_NAME.keys()
    owners = dict.fromkeys((LOAD_SKILL, READ_SKILL_FILE), "the agent itself")
    for skill in skills:
        messages = []
        if reason := skill.unavailable():
            messages.append(f"The skill {skill.name!r} cannot be used. {reason}")
        tools = skill.tool_names
        for tool in tools:
            if owner := owners.get(tool):
                messages.append(f"Duplicate tool name {tool!r}: {owner} has it too. Rename one.")
            owners.setdefault(tool, f"the skill {skill.name!r}")
        messages += [
            f"The doc describes a tool {tool!r} that the skill does not have "
            f"(it has: {', '.join(tools) or 'none'}). Add the tool or correct the doc."
            for tool in skill.doc.tool_names
            if skill.trusted and tool not in tools
        ]
        messages += [
            f"It needs the skill {need!r}, which is not loaded. Add it or correct `needs`."
            for need in skill.needs
            if need not in names
        ]
        yield from (Problem(skill.path, message) for message in messages)
