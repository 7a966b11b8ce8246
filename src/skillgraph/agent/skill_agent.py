"""`SkillAgent`: the assembled graph, on a runner."""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from langchain_core.language_models import BaseChatModel

import skillgraph
from skillgraph.agent.assembly import SYSTEM_PROMPT, build_graph
from skillgraph.agent.runner import AgentRunner
from skillgraph.agent.warm_up import warm_up
from skillgraph.connections import Connections
from skillgraph.memory import Memory
from skillgraph.middleware.base import Middleware
from skillgraph.models.profile import Profile
from skillgraph.skills import BUILTIN, Selector, Skill, SkillLibrary, make_selector
from skillgraph.toolbox import Toolbox

LEARNING_SECONDS = 60

Folder = str | os.PathLike[str]


class SkillAgent(AgentRunner):
    """Chooses skills for each message, calls their tools, and remembers the conversation.

    `skills` is a `SkillLibrary`, or a list of skills and folders, and replaces the built-in
    skills. `folders` adds to them. `toolbox` switches on chapter 4's features.
    `memory` is `open_memory()` unless it is given. `response_format` is `create_agent`'s.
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
        max_model_calls: int | None = None,
        tool_seconds: float | None = None,
        profile: Profile = "auto",
        response_format: Any = None,
    ) -> None:
        self.skills = _library(skills, folders)
        model = model or skillgraph.chat_model()
        selector = selector or make_selector(model=model, profile=profile)
        build = partial(
            build_graph,
            model,
            skills=self.skills,
            toolbox=toolbox,
            system_prompt=system_prompt,
            max_model_calls=max_model_calls,
            tool_seconds=tool_seconds,
            profile=profile,
        )
        graph = build(selector=selector, middleware=middleware, response_format=response_format)
        # Without `middleware`, which may log or count what it takes for real turns.
        self._warm_up = partial(warm_up, model, build)
        super().__init__(graph, memory, skill_folders=self.skills.folders)
        self.connections = Connections(self.memory, self.skills)
        self._toolbox = toolbox

    def warm_up(self) -> None:
        """Have the local model read this agent's prompt while it has nothing to answer."""
        self._warm_up()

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
