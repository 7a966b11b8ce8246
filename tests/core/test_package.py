import subprocess
import sys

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
