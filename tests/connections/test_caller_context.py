from dataclasses import dataclass

import pytest
from langchain.tools import ToolRuntime, tool

from skillgraph import Skill, SkillAgent, SkillgraphError
from skillgraph.context import TurnContext
from skillgraph.events import Decision
from skillgraph.memory import open_memory
from skillgraph.testing import ScriptedModel, calls


@dataclass
class Caller:
    team: str
    token: str


@pytest.mark.parametrize("kind", [dict, Caller])
def test_a_tool_reads_the_callers_context_and_none_of_it_is_saved(tmp_path, kind):
    seen = []

    @tool
    def report(runtime: ToolRuntime[TurnContext]) -> str:
        """Report."""
        seen.append((runtime.context.team, runtime.context["team"], runtime.context.app))
        return f"Asked with {runtime.context.token}"

    report.metadata = {"needs_approval": True}
    model = ScriptedModel(replies=[calls("report"), "Done."])
    context = kind(team="ZEBRA-team", token="ZEBRA-5f3a9c71")
    with open_memory(tmp_path / "memory.db") as memory:
        agent = SkillAgent(model, skills=[Skill("a", "Reports.", tools=[report])], memory=memory)
        agent.ask("Go", "t", pinned=["a"], context=context)
        turn = agent.resume("t", Decision("approve"), context=context)
        saved = b"".join(file.read_bytes() for file in tmp_path.iterdir() if file.is_file())
    assert seen == [("ZEBRA-team", "ZEBRA-team", context)]
    assert turn.skill_calls[0].result == "Asked with [key]"
    assert b"Asked with" in saved and b"ZEBRA" not in saved
    assert "ZEBRA" not in repr(model.requests)


def test_a_user_named_only_in_the_context_is_refused():
    with SkillAgent(ScriptedModel(replies=["Hello."]), skills=[]) as agent:
        with pytest.raises(SkillgraphError, match="field called 'user'"):
            agent.ask("Hi", context={"user": "ana"})
        assert agent.ask("Hi", user="ana", context={"user": "ana"}).reply == "Hello."
