"""The size of each agent's first prompt as skills are added, by the model's own tokenizer."""

import json
import tempfile
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from statistics import mean
from typing import Any

import httpx2
from contenders import CONTENDERS, Setup
from report import table

from skillgraph import chat_model, open_memory
from skillgraph.agent import AgentRunner
from skillgraph.evaluation import Task
from skillgraph.models.embedded.server import ensure_server
from skillgraph.models.embedded.weights import require_model
from skillgraph.skills import BUILTIN, SkillLibrary

BUSINESSES = """airline bakery bank cinema clinic farm garage gym hotel library museum pharmacy
restaurant school studio theatre warehouse"""
RECORDS = """bookings complaints contracts customers deliveries expenses invoices orders repairs
shifts suppliers"""
DOC = """---
description: Find and add the {records} of a {business}.
---
## Use cases
- Show this week's {records} for the {business}
- Search the {business}'s {records} for a name
- Add an entry to the {records} of the {business}
"""
TOOLS = '''from langchain_core.tools import tool

@tool
def find_{business}_{records}(query: str, limit: int = 10) -> str:
    """Search the {records} of the {business}."""
    return "This skill only takes up room in a prompt."

@tool
def add_{business}_{records}(title: str, date: str) -> str:
    """Add an entry to the {records} of the {business}."""
    return "This skill only takes up room in a prompt."
'''


def write_skills(folder: Path) -> None:
    """187 skills of two tools each, which make 200 with the built-in ones."""
    for business, records in product(BUSINESSES.split(), RECORDS.split()):
        skill = folder / f"{business}-{records}"
        skill.mkdir(parents=True)
        for name, text in {"SKILL.md": DOC, "tools.py": TOOLS}.items():
            (skill / name).write_text(text.format(business=business, records=records), "utf-8")


def count_tokens(body: dict[str, Any]) -> int:
    server = ensure_server(require_model(True))
    headers = {"authorization": f"Bearer {server.token}"}
    with httpx2.Client(base_url=server.url, headers=headers, timeout=120, trust_env=False) as llama:
        request = {key: body[key] for key in ("messages", "tools") if key in body}
        prompt = llama.post("/apply-template", json=request).raise_for_status().json()["prompt"]
        return len(llama.post("/tokenize", json={"content": prompt}).json()["tokens"])


def first_prompt(name: str, library: SkillLibrary, tasks: Sequence[Task], scratch: Path) -> float:
    """The mean over the tasks. No reply is generated, so a prompt may exceed the context."""
    sent = []

    def intercept(request: httpx2.Request) -> httpx2.Response:
        sent.append(json.loads(request.content))
        message = {"role": "assistant", "content": '{"tools": []}'}
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        return httpx2.Response(200, json={"choices": [choice]})

    transport = httpx2.MockTransport(intercept)
    model = chat_model(
        http_client=httpx2.Client(transport=transport),
        http_async_client=httpx2.AsyncClient(transport=transport),
    )
    if name != "skill-agent":  # or deepagents would refuse its own prompt
        model.profile = {"max_input_tokens": 1_000_000}
    setup, sizes = Setup(model, library, scratch), []
    scratch.mkdir()
    with open_memory(":memory:") as memory:
        agent = AgentRunner(CONTENDERS[name](setup), memory)
        for task in tasks:
            sent.clear()
            agent.ask(task.ask[0], workspace=scratch)
            sizes.append(count_tokens(sent[0]))
    return mean(sizes)


def prompt_sizes(names: Sequence[str], tasks: Sequence[Task]) -> str:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        write_skills(more := Path(folder, "more"))
        for library in (SkillLibrary(), SkillLibrary(BUILTIN, more)):
            sizes = [
                first_prompt(name, library, tasks, Path(folder, f"{name}-{len(library)}"))
                for name in names
            ]
            tools = sum(len(skill.tools) for skill in library)
            rows.append([f"{len(library)} skills, {tools} tools", *(f"{s:,.0f}" for s in sizes)])
    return table(["First prompt, tokens", *names], rows)
