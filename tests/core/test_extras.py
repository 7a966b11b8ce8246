"""With none of the extras the agent works, and each feature that needs one names the command."""

import json
import subprocess
import sys

import pytest

PROGRAM = """
import json, os, sys
for name in "anydoc anywidget ddgs dns faiss fastmcp ipywidgets lxml mcp pypdf yfinance".split():
    sys.modules[name] = None  # which makes importing it fail

from skillgraph import SkillAgent, SkillgraphError, ui
from skillgraph.retrieval.documents import sections
from skillgraph.services.dns import checked_name
from skillgraph.skills import SkillLibrary
from skillgraph.testing import ScriptedModel, calls
from skillgraph.tools.alerts import get_alerts
from skillgraph.tools.search import search
from skillgraph.tools.stocks import get_stock_price

model = ScriptedModel(replies=[calls("rag_tool", question="GDP in 2020"), lambda m: m[-1].text])
said = {
    "reply": SkillAgent(model).ask("What was US GDP in 2020?", pinned=["economy"]).reply,
    "problems": [str(problem) for problem in SkillLibrary().problems],
}
os.environ["SKILLGRAPH_SERVICES"] = "live"  # the missing package stops each before any request
for feature, use in {
    "ddgs": lambda: search.invoke("tea"),
    "yfinance": lambda: get_stock_price.invoke("AAPL"),
    "dnspython": lambda: checked_name("b\\u00fccher.example"),
    "fastmcp": lambda: get_alerts.invoke({"state": "CA"}),
    "pypdf": lambda: sections(b"%PDF-1.7", "a.pdf"),
    "ipywidgets": lambda: ui.Chat,
}.items():
    try:
        said[feature] = str(use())
    except SkillgraphError as error:
        said[feature] = str(error)
print(json.dumps(said))
"""


@pytest.fixture(scope="module")
def said():
    return json.loads(subprocess.check_output([sys.executable, "-c", PROGRAM]))


def test_the_agent_and_its_built_in_skills_need_no_extra(said):
    assert said["problems"] == []
    assert "[years.md" in said["reply"]


@pytest.mark.parametrize(
    "package", ["ddgs", "yfinance", "dnspython", "fastmcp", "pypdf", "ipywidgets"]
)
def test_a_missing_extra_gives_the_install_command(said, package):
    assert package in said[package].partition("pip install")[2]
