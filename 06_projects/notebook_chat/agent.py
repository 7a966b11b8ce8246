"""The agent behind the chat. This file, the prompt in it and skills/ are yours to change."""

import os
from pathlib import Path
from typing import Any

from langchain_core.language_models import BaseChatModel
from langgraph.graph.state import CompiledStateGraph

import skillgraph.agent
from skillgraph import chat_model
from skillgraph.agent import AgentRunner
from skillgraph.connections import Connections
from skillgraph.settings import environment
from skillgraph.skills import BUILTIN, SkillLibrary
from skillgraph.toolbox import Toolbox

PROMPT = "You are a helpful assistant. Answer briefly, and never make up facts."
SKILLS_FOLDER = Path(__file__).parent / "skills"
WORKSPACE = Path(__file__).parent / "workspace"

# Whether to load the course's demo skills: McDonald's, dig, the US economy, stock prices and US
# weather alerts. requirements.txt lists the packages that they need.
DEMOS = True

# With a hosted model, try todo=True: the agent plans longer jobs, and the chat shows the plan.
TOOLBOX = Toolbox(todo=False)


def use_own_workspace() -> None:
    """Or the agent would work in this folder, where one approval could overwrite its code."""
    if not environment().get("SKILLGRAPH_WORKSPACE"):
        WORKSPACE.mkdir(exist_ok=True)
        WORKSPACE.chmod(0o700)  # closed to this machine's other users
        os.environ["SKILLGRAPH_WORKSPACE"] = str(WORKSPACE)


def load_skills() -> SkillLibrary:
    """The skills in skills/. With DEMOS, also every built-in skill that none of them overrides."""
    return SkillLibrary(BUILTIN, SKILLS_FOLDER) if DEMOS else SkillLibrary(SKILLS_FOLDER)


def build_graph(skills: SkillLibrary, model: BaseChatModel) -> CompiledStateGraph[Any, Any]:
    """Add `middleware=[...]` for your own, or `profile="small"` if your model skips calls."""
    return skillgraph.agent.build_graph(model, skills=skills, toolbox=TOOLBOX, system_prompt=PROMPT)


def build_agent(
    skills: SkillLibrary | None = None, model: BaseChatModel | None = None
) -> AgentRunner:
    """The graph, with stored threads, users' accounts and the events that the chat draws."""
    skills = load_skills() if skills is None else skills
    agent = AgentRunner(build_graph(skills, model or chat_model()), skill_folders=skills.folders)
    agent.connections = Connections(agent.memory, skills)
    return agent
