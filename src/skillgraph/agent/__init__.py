"""The skill agent: `assembly` builds the graph, and `runner` runs any such graph on threads."""

from skillgraph.agent.assembly import SYSTEM_PROMPT, SkillAgent, build_graph
from skillgraph.agent.failures import AgentError
from skillgraph.agent.guards import guard_middleware
from skillgraph.agent.runner import MAX_MESSAGE_CHARS, AgentRunner

__all__ = [
    "MAX_MESSAGE_CHARS",
    "SYSTEM_PROMPT",
    "AgentError",
    "AgentRunner",
    "SkillAgent",
    "build_graph",
    "guard_middleware",
]
