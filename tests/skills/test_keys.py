"""A key in `.env` reaches the skill that declares it."""

import json
import os
from unittest.mock import patch

import pytest

from skillgraph.skills import SkillLibrary

DOC = "---\ndescription: Make tea.\nrequired-keys: TEA_KEY\n---\n"
TOOL = '''
import os
from langchain_core.tools import tool

AT_IMPORT = os.environ["TEA_KEY"]

@tool
def keys() -> str:
    """Show the keys."""
    return f"{AT_IMPORT} {os.environ['TEA_KEY']} {os.environ.get('OTHER')}"
'''
CLASS = f"""{TOOL}
from skillgraph.skills import Skill

class Tea(Skill):
    def get_tools(self):
        return [keys]
"""


@pytest.fixture(autouse=True)
def dotenv(write):
    path = write(".env", "TEA_KEY=one\nOTHER=private\n")
    with patch.dict(os.environ, SKILLGRAPH_ENV_FILE=str(path)):
        yield path


@pytest.mark.parametrize(
    "files",
    [
        {"tea/SKILL.md": DOC, "tea/tools.py": TOOL},
        {"docs/tea_skill.md": DOC, "tea_skill.py": CLASS},
        {"docs/tea_skill.md": "Tea.", "tea_skill.py": CLASS + '    required_keys = ("TEA_KEY",)'},
    ],
    ids=["SKILL.md", "doc", "class"],
)
def test_the_skill_sees_its_own_key_as_it_is_edited(write, tmp_path, dotenv, files):
    for name, content in files.items():
        write(name, content)
    tea = SkillLibrary(tmp_path)["tea"]
    assert tea.tools[0].invoke({}) == "one one None"
    dotenv.write_text("TEA_KEY=two\n")
    assert tea.tools[0].invoke({}) == "one two None"
    dotenv.write_text("")
    assert (tea.tools, os.environ.get("TEA_KEY")) == ([], None)
    dotenv.write_text("TEA_KEY=two\n")
    os.environ["TEA_KEY"] = "real"
    assert tea.tools[0].invoke({}) == "one real None"


def test_an_untrusted_skill_exports_nothing(write, tmp_path):
    write("tea/SKILL.md", DOC)
    assert SkillLibrary(untrusted=[tmp_path])["tea"].tools == []
    assert "TEA_KEY" not in os.environ


def test_its_mcp_server_starts_with_the_key(write, tmp_path):
    write("tea/SKILL.md", DOC)
    write(
        "tea/mcp.json", json.dumps({"mcpServers": {"t": {"command": "python", "args": ["s.py"]}}})
    )
    write(
        "tea/s.py",
        "import os\nfrom mcp.server.fastmcp import FastMCP\nserver = FastMCP('tea')\n"
        "@server.tool()\ndef keys() -> str:\n"
        "    return f\"{os.getenv('TEA_KEY')} {os.getenv('OTHER')}\"\nserver.run()\n",
    )
    tea = SkillLibrary(tmp_path)["tea"]
    assert tea.tools[0].invoke({}) == "one None"
    tea.close()
