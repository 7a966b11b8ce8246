"""The agent behind the chat. This file, the prompt in it and skills/ are yours to change."""

from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langgraph.graph.state import CompiledStateGraph

from skillgraph import chat_model
from skillgraph.agent import AgentRunner, guard_middleware
from skillgraph.context import TurnContext
from skillgraph.skills import BUILTIN, SkillLibrary, SkillMiddleware, make_selector
from skillgraph.toolbox import Toolbox

PROMPT = "You are a helpful assistant. Answer briefly, and never make up facts."
SKILLS_FOLDER = Path(__file__).parent / "skills"

# With a hosted model, try todo=True: the agent plans longer jobs, and the chat shows the plan.
TOOLBOX = Toolbox(todo=False)


def load_skills() -> SkillLibrary:
    """A skill in skills/ overrides a built-in one of its name. Drop BUILTIN to have only yours."""
    return SkillLibrary(BUILTIN, SKILLS_FOLDER)


def build_graph(skills: SkillLibrary, model: BaseChatModel) -> CompiledStateGraph[Any, Any]:
    # These two settings suit a small model. With a hosted one, try "always", so that it can load
    # a skill even when none was chosen, and drop `insist`, which forces a call for each part.
    selector = make_selector(model=model)
    choosing = SkillMiddleware(skills, selector, offer_loading="in_doubt", insist=True)
    return create_agent(
        model,
        TOOLBOX.tools,
        system_prompt=f"{PROMPT} {TOOLBOX.prompt}".strip(),
        middleware=[
            choosing,  # picks skills for each message, and binds only their tools
            *guard_middleware(model),  # a step limit, summaries, approval, tool errors
            *TOOLBOX.middleware_beside(choosing.bound_tools),
        ],
        context_schema=TurnContext,
    )


def build_agent(skills: SkillLibrary, model: BaseChatModel | None = None) -> AgentRunner:
    """The graph, with stored threads and the stream of events that the chat draws."""
    return AgentRunner(build_graph(skills, model or chat_model()), skill_folders=skills.folders)
