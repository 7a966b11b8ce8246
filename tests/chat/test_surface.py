"""The two chat starters use only the modules that docs/chat.md lists as public."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SECTION = (ROOT / "docs/chat.md").read_text("utf-8").split("## What a starter may import")[1]
PUBLIC = set(re.findall(r"^\| `(skillgraph[\w.]*)`", SECTION.split("\n## ")[0], re.MULTILINE))
LESSON_FOLDERS = {"checks", "solutions"}


def private_imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            modules = (each.name for each in node.names if each.name.startswith("skillgraph"))
            yield from (module for module in modules if module not in PUBLIC)
        elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("skillgraph"):
            module = import_module(node.module)
            exported = getattr(module, "__all__", vars(module)) if node.module in PUBLIC else ()
            yield from (f"{node.module}.{n.name}" for n in node.names if n.name not in exported)


@pytest.mark.parametrize("starter", ["agent_web_chat", "notebook_chat"])
def test_a_starter_imports_only_public_names(starter):
    files = [
        f
        for f in (ROOT / "06_projects" / starter).rglob("*.py")
        if f.parent.name not in LESSON_FOLDERS
    ]
    assert files
    assert [name for file in files for name in private_imports(file.read_text("utf-8"))] == []


def test_a_private_import_is_noticed():
    source = "import skillgraph.ui.words\nfrom skillgraph.ui import Chat, fragments"
    assert list(private_imports(source)) == ["skillgraph.ui.words", "skillgraph.ui.fragments"]
