"""Save a small database of today's format, for every later version to open.

export SKILLGRAPH_TEST_DATABASE_URL=$(.ci/postgres start)
python tests/memory/formats/make.py PATH_OF_PG_DUMP

A release that keeps the format saves what it writes too, since the graph's state may differ:

python tests/memory/formats/make.py --release COMMIT
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg

from skillgraph import SkillAgent, open_memory
from skillgraph.memory.base import FORMAT_VERSION
from skillgraph.skills import SkillLibrary
from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox.workflows.store import Workflow, Workflows

USER = "ana@example.com"


def fill(url):
    """A summarised thread, a waiting approval, two facts and a workflow, from a scripted model."""

    def ask(thread_id, message, *replies, skill=()):
        model = ScriptedModel(replies=list(replies), profile={"max_input_tokens": 400})
        library = SkillLibrary(only=skill or ["math"])
        agent = SkillAgent(model, skills=library, memory=memory)
        agent.ask(message, thread_id, user=USER, pinned=skill, disabled=[] if skill else ["math"])

    with open_memory(url) as memory:
        ask("chat", "My name is 小明.", "Hello. " * 130)
        ask(
            "chat",
            "Add 3 and 4.",
            "<summary>The user is 小明.</summary>",
            calls("add", a=3, b=4),
            "7.",
            skill=["math"],
        )
        for fact in ("I am allergic to peanuts", "I live in Chengdu"):
            ask("facts", f"Remember: {fact}", calls("remember", fact=fact), "Ok.", skill=["memory"])
        ask("facts", "Forget my home.", calls("forget", fact="I live in Chengdu"), skill=["memory"])
        workflow = Workflow("add-numbers", "Add two numbers", "Add 3 and 4.", ("Call add.",))
        Workflows(memory.store, USER).save(workflow)


def save_release(commit):
    """The same, and a program that waits for approval between its two calls."""
    program = calls("run_code", code="print(add(1, 2))\nwrite_file('a.txt', 'three')")
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder, "memory.db"))
        with open_memory(Path(folder, "memory.db")) as memory:
            agent = SkillAgent(ScriptedModel(replies=[program]), memory=memory)
            agent.ask("Go on.", "program", user="bo", pinned=["code", "math", "file"])
        with Path(__file__).with_name(f"release-{commit}.db").open("xb") as target:
            target.write(Path(folder, "memory.db").read_bytes())


def main(pg_dump):
    target = Path(__file__).with_name(f"{FORMAT_VERSION}.db")
    if target.exists():
        sys.exit(f"{target} exists, and must stay as its release wrote it.")
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder, "memory.db"))
        shutil.copyfile(Path(folder, "memory.db"), target)

    server = os.environ["SKILLGRAPH_TEST_DATABASE_URL"]
    url = f"{server.rpartition('/')[0]}/format_sample"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute("CREATE DATABASE format_sample")
        try:
            fill(url)
            command = [pg_dump, "--inserts", "--no-owner", "--no-comments", url]
            dump = subprocess.check_output(command, encoding="utf-8")
        finally:
            connection.execute("DROP DATABASE format_sample WITH (FORCE)")
    # Without psql's own commands and one version's settings, any client and server can load it.
    lines = [
        line for line in dump.splitlines() if line and not line.startswith(("\\", "--", "SET"))
    ]
    target.with_suffix(".sql").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    (save_release if "--release" in sys.argv else main)(sys.argv[-1])
