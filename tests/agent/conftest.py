import pytest
from langchain_core.tools import tool

from skillgraph.agent import SkillAgent
from skillgraph.memory import open_memory
from skillgraph.skills import Selection, Selector, Skill
from skillgraph.testing import ScriptedModel


class EverySkill(Selector):
    def select(self, message, skills, history=()):
        return Selection({skill.name: "always" for skill in skills})


@pytest.fixture
def sent():
    """What the `send` tool has sent."""
    return []


@pytest.fixture
def make_agent(sent, tmp_path):
    """An agent on a script, with the tools `add` and `send` (which needs approval) and `tools`."""

    @tool
    def add(a: int, b: int) -> int:
        """Add."""
        return a + b

    @tool
    def send(to: str, copies: int = 1) -> str:
        """Send."""
        sent.append(to)
        return f"Sent to {to}."

    send.metadata = {"needs_approval": True}
    memories = []

    def make(*replies, tools=(), context=None, repeat=False, **options):
        profile = {"max_input_tokens": context} if context else None
        model = ScriptedModel(replies=list(replies), repeat=repeat, profile=profile)
        memories.append(open_memory(tmp_path / "memory.db"))
        agent = SkillAgent(
            model,
            skills=[Skill("office", "Office work.", tools=[add, send, *tools])],
            selector=EverySkill(),
            memory=memories[-1],
            **options,
        )
        agent.requests = model.requests
        return agent

    yield make
    for memory in memories:
        memory.close()


@pytest.fixture
def last_prompt():
    """The model's latest request without the system message and skills, as (role, text) pairs."""

    def read(agent):
        messages = [m for m in agent.requests[-1].messages[1:] if "Today is" not in m.text]
        asked = [call["id"] for m in messages for call in getattr(m, "tool_calls", ())]
        answered = [m.tool_call_id for m in messages if m.type == "tool"]
        assert sorted(asked) == sorted(answered), "providers refuse a call without its result"
        return [(message.type, message.text) for message in messages]

    return read
