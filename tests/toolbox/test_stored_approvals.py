"""Approvals that a release left waiting still open and resume.

To save a release's, run this file with that release's `src` on PYTHONPATH:

python tests/toolbox/test_stored_approvals.py tests/toolbox/waiting/COMMIT.db
"""

import shutil
import sys
from pathlib import Path

import pytest
from langchain.agents import create_agent
from langchain_core.messages import AIMessage
from langchain_core.tools import tool

from skillgraph import SkillAgent, open_memory
from skillgraph.agent import AgentError, AgentRunner
from skillgraph.events import Decision
from skillgraph.testing import ScriptedModel, calls
from skillgraph.toolbox import Toolbox, flagged

NAMES = ["ana", "ben", "cy"]
SENDS = AIMessage("", tool_calls=[calls("send", to=name).tool_calls[0] for name in NAMES])
PROGRAM = (
    "import asyncio\nsend('first')\nawait asyncio.gather(send('ana'), send('ben'), send('cy'))"
)
FIRST_REPLIES = {"per call": SENDS, "batch": SENDS, "program": calls("run_code", code=PROGRAM)}


def agent_for(kind, reply, memory, sent):
    @tool
    def send(to: str) -> str:
        """Send."""
        sent.append(to)
        return f"Sent to {to}."

    model = ScriptedModel(replies=[reply])
    box = Toolbox([flagged(send, needs_approval=True)], code=True)
    if kind == "batch":
        return AgentRunner(create_agent(model, box.tools, middleware=box.middleware), memory)
    return SkillAgent(model, skills=[], toolbox=box, memory=memory)


@pytest.mark.parametrize("saved", sorted(Path(__file__).parent.glob("waiting/*.db")))
@pytest.mark.parametrize("kind", FIRST_REPLIES)
def test_each_waiting_call_takes_its_decision(saved, kind, tmp_path):
    sent = []
    with open_memory(shutil.copyfile(saved, tmp_path / "memory.db")) as memory:
        agent = agent_for(kind, "Done.", memory, sent)
        ana, ben, cy = agent.threads.read(kind)[0].pending
        decisions = {
            ana.id: Decision("approve"),
            ben.id: Decision("edit", {"to": "bea"}),
            cy.id: Decision("reject"),
        }
        if kind == "per call":  # Only these requests were saved with their tool's schema.
            with pytest.raises(AgentError, match="do not suit send"):
                agent.resume(kind, decisions | {ben.id: Decision("edit", {"to": 5})})
        turn = agent.resume(kind, decisions)
    assert (turn.status, turn.reply, sorted(sent)) == ("done", "Done.", ["ana", "bea"])


if __name__ == "__main__":
    with open_memory(Path(sys.argv[1])) as memory:
        for kind, reply in FIRST_REPLIES.items():
            agent = agent_for(kind, reply, memory, [])
            agent.ask("Send", kind)
        agent.resume("program", Decision("approve"))  # It then waits at its second pause.
