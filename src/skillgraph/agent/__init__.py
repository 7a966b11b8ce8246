"""The skill agent: `assembly` builds the graph, and `runner` runs any such graph on threads."""

from skillgraph.agent.assembly import SYSTEM_PROMPT, build_graph, guard_middleware
from skillgraph.agent.failures import AgentError
from skillgraph.agent.runner import AgentRunner
from skillgraph.agent.skill_agent import SkillAgent
from skillgraph.agent.turn.run import MAX_MESSAGE_CHARS

__all__ = [
    "MAX_MESSAGE_CHARS",
    "SYSTEM_PROMPT",
    "AgentError",
    "AgentRunner",
    "SkillAgent",
    "build_graph",
    "guard_middleware",
]
