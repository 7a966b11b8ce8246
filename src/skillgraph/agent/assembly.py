"""The whole agent: `create_agent`, and its middleware from the outermost to the innermost."""

from collections.abc import Sequence
from typing import Any

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel

import skillgraph
from skillgraph.agent.beginning import Graph
from skillgraph.agent.middleware.fit import FitMiddleware
from skillgraph.agent.middleware.images import ImagesMiddleware
from skillgraph.agent.middleware.limit import MAX_MODEL_CALLS, LimitMiddleware
from skillgraph.agent.middleware.shaped_last import ShapedLastMiddleware
from skillgraph.agent.middleware.small_model import SmallModelMiddleware
from skillgraph.agent.middleware.sources import SourcesMiddleware
from skillgraph.agent.middleware.summary import SummaryMiddleware
from skillgraph.agent.middleware.time_limit import TimeLimitMiddleware
from skillgraph.agent.middleware.tool_errors import tool_errors
from skillgraph.context import OpenContext
from skillgraph.models.profile import Profile, context_tokens, is_small
from skillgraph.skills import Selector, SkillLibrary, make_selector
from skillgraph.skills.hints import HintMiddleware
from skillgraph.skills.middleware import SkillMiddleware
from skillgraph.toolbox import Toolbox
from skillgraph.toolbox.approval import ApprovalMiddleware
from skillgraph.toolbox.hooks import Middleware
from skillgraph.toolbox.whole_calls import WholeCallsMiddleware

# It starts every prompt, so it is cached as long as it does not change: no dates, no names.
SYSTEM_PROMPT = "You are a helpful assistant. Answer briefly, and never make up facts."


def build_graph(
    model: BaseChatModel | None = None,
    *,
    skills: SkillLibrary | None = None,
    selector: Selector | None = None,
    toolbox: Toolbox | None = None,
    middleware: Sequence[Middleware] = (),
    system_prompt: str = SYSTEM_PROMPT,
    max_model_calls: int = MAX_MODEL_CALLS,
    tool_seconds: float | None = None,
    profile: Profile = "auto",
    response_format: Any = None,
) -> Graph:
    """The skill agent's graph, with no checkpointer or store: a runner or a server adds those."""
    model = model or skillgraph.chat_model()
    toolbox = toolbox or Toolbox()  # with every switch off, it still serves the code skill
    small = is_small(model, profile)
    choosing = SkillMiddleware(
        skills,
        selector or make_selector(model=model, profile=profile),
        offer_loading="in_doubt" if small else "always",  # a small model calls any tool it sees
        advise=False,
    )
    return create_agent(
        model,
        toolbox.tools,
        system_prompt=f"{system_prompt} {toolbox.prompt}".strip(),
        middleware=[
            SmallModelMiddleware(choosing) if small else HintMiddleware(choosing.library),
            choosing,
            *([ShapedLastMiddleware()] if small and response_format else []),
            *middleware,
            *guard_middleware(model, max_model_calls=max_model_calls, tool_seconds=tool_seconds),
            *toolbox.middleware_beside(choosing.bound_tools),
        ],
        context_schema=OpenContext,
        response_format=response_format,
    )


def guard_middleware(
    model: BaseChatModel,
    *,
    max_model_calls: int = MAX_MODEL_CALLS,
    tool_seconds: float | None = None,
) -> list[Middleware]:
    """What makes an agent safe to leave running. List it after the skill middleware."""
    return [
        SummaryMiddleware(model, context_tokens(model)),
        LimitMiddleware(max_model_calls),
        FitMiddleware(context_tokens(model)),
        SourcesMiddleware(),
        ImagesMiddleware(),
        WholeCallsMiddleware(),
        ApprovalMiddleware(),
        TimeLimitMiddleware(tool_seconds),
        tool_errors(),
    ]
