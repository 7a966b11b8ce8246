"""The skill agent: `create_agent`, the skill middleware, and the guards."""

import os
from collections.abc import Iterable, Sequence

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel

import skillgraph
from skillgraph.agent.guards import (
    MAX_MODEL_CALLS,
    SMALL_CONTEXT_TOKENS,
    context_tokens,
    guard_middleware,
)
from skillgraph.agent.run import Graph
from skillgraph.agent.runner import AgentRunner
from skillgraph.context import TurnContext
from skillgraph.memory import Memory
from skillgraph.models.family import is_smollm
from skillgraph.skills import BUILTIN, Selector, Skill, SkillLibrary, make_selector
from skillgraph.skills.middleware import SkillMiddleware
from skillgraph.toolbox import Toolbox
from skillgraph.toolbox.hooks import Middleware

# It starts every prompt, so it is cached as long as it does not change: no dates, no names.
SYSTEM_PROMPT = "You are a helpful assistant. Answer briefly, and never make up facts."
LEARNING_SECONDS = 60

Folder = str | os.PathLike[str]


def build_graph(
    model: BaseChatModel | None = None,
    *,
    skills: SkillLibrary | None = None,
    selector: Selector | None = None,
    toolbox: Toolbox | None = None,
    middleware: Sequence[Middleware] = (),
    system_prompt: str = SYSTEM_PROMPT,
    max_model_calls: int = MAX_MODEL_CALLS,
) -> Graph:
    """The skill agent's graph, with no checkpointer or store: a runner or a server adds those."""
    model = model or skillgraph.chat_model()
    toolbox = toolbox or Toolbox()  # with every switch off, it still serves the code skill
    small = is_smollm(model) or context_tokens(model) <= SMALL_CONTEXT_TOKENS
    skill_middleware = SkillMiddleware(
        skills,
        selector or make_selector(model=model),
        # A small model calls any tool that it sees, so for small talk it gets none.
        offer_loading="in_doubt" if small else "always",
        insist=small,
    )
    return create_agent(
        model,
        toolbox.tools,
        system_prompt=f"{system_prompt} {toolbox.prompt}".strip(),
        middleware=[
            skill_middleware,
            *middleware,
            *guard_middleware(model, max_model_calls=max_model_calls),
            *toolbox.middleware_beside(skill_middleware.bound_tools),
        ],
        context_schema=TurnContext,
    )


class SkillAgent(AgentRunner):
    """Chooses skills for each message, calls their tools, and remembers the conversation.

    `skills` is a `SkillLibrary`, or a list of skills and folders, and replaces the built-in
    skills. `folders` adds to them. `toolbox` switches on chapter 4's features.
    `memory` is `open_memory()` unless it is given.
    """

    def __init__(
        self,
        model: BaseChatModel | None = None,
        *,
        skills: SkillLibrary | Iterable[Skill | Folder] | None = None,
        folders: Folder | Iterable[Folder] = (),
        selector: Selector | None = None,
        toolbox: Toolbox | None = None,
        middleware: Sequence[Middleware] = (),
        system_prompt: str = SYSTEM_PROMPT,
        memory: Memory | None = None,
        max_model_calls: int = MAX_MODEL_CALLS,
    ) -> None:
        self.skills = _library(skills, folders)
        graph = build_graph(
            model,
            skills=self.skills,
            selector=selector,
            toolbox=toolbox,
            middleware=middleware,
            system_prompt=system_prompt,
            max_model_calls=max_model_calls,
        )
        super().__init__(graph, memory, skill_folders=self.skills.folders)
        self._toolbox = toolbox

    def close(self) -> None:
        """Let a workflow that is being learned be saved, then close the database."""
        if self._toolbox:
            self._toolbox.wait(LEARNING_SECONDS)
        super().close()


def _library(
    skills: SkillLibrary | Iterable[Skill | Folder] | None, folders: Folder | Iterable[Folder]
) -> SkillLibrary:
    added = [folders] if isinstance(folders, str | os.PathLike) else list(folders)
    if isinstance(skills, SkillLibrary):
        if added:
            raise ValueError("Give the folders to the SkillLibrary, not beside it.")
        return skills
    if isinstance(skills, str | os.PathLike | Skill):
        skills = [skills]
    sources = [*([BUILTIN] if skills is None else skills), *added]
    return SkillLibrary(*sources) if sources else SkillLibrary(only=[])
