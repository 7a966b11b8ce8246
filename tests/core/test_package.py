import re
import subprocess
import sys
from pathlib import Path

import skillgraph


def test_the_top_level_exports():
    assert sorted(skillgraph.__all__) == [
        "Skill",
        "SkillAgent",
        "SkillgraphError",
        "chat_model",
        "embeddings",
        "open_memory",
    ]
    assert all(getattr(skillgraph, name).__name__ == name for name in skillgraph.__all__)


def test_the_command_line_loads_nothing_heavy_and_telemetry_is_off(monkeypatch):
    monkeypatch.delenv("MCP_USE_ANONYMIZED_TELEMETRY")
    program = """
import os, sys
from skillgraph import cli
cli._parser()
print(sorted({"langchain_core", "pydantic", "numpy", "httpx"} & set(sys.modules)))
print(os.environ["MCP_USE_ANONYMIZED_TELEMETRY"])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\nfalse\n"


def test_the_agent_leaves_slow_imports_until_they_are_needed():
    program = "import sys, skillgraph.agent; print({'jsonschema', 'yfinance'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


LAYERS = [
    "errors",
    "support",
    "settings context events testing",
    "services models sources sandbox",
    "retrieval servers",
    "memory middleware",
    "connections",
    "toolbox",
    "tools",
    "files",
    "skills",
    "agent",
    "ui lesson evaluation",
    "cli",
]


def test_imports_run_one_way():
    height = {name: level for level, names in enumerate(LAYERS) for name in names.split()}
    package = Path(skillgraph.__file__).parent
    upward = []
    for file in package.rglob("*.py"):
        own = file.relative_to(package).parts[0].removesuffix(".py")
        source = file.read_text("utf-8")
        used = set(re.findall(r"(?:from|import) skillgraph\.(\w+)", source))
        for names in re.findall(r"from skillgraph import (.+)", source):
            used |= height.keys() & names.split(", ")
        if not own.startswith("__"):
            upward += [(file.name, name) for name in used - {own} if height[name] >= height[own]]
    assert upward == []
