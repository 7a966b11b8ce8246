"""The whole agent: `create_agent`, and its middleware from the outermost to the innermost."""

from collections.abc import Sequence
from typing import Any

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel

import skillgraph
from skillgraph.agent.guards.context_window import ContextWindowMiddleware
from skillgraph.agent.guards.images import ImagesMiddleware
from skillgraph.agent.guards.long_results import LongResultsMiddleware
from skillgraph.agent.guards.program_calls import for_program_calls
from skillgraph.agent.guards.step_limit import StepLimitMiddleware
from skillgraph.agent.guards.summary import SummaryMiddleware
from skillgraph.agent.guards.time_limit import TimeLimitMiddleware
from skillgraph.agent.guards.tool_errors import tool_errors
from skillgraph.agent.guards.unknown_tool import UnknownToolMiddleware
from skillgraph.agent.small.missing_tools import MissingToolsMiddleware
from skillgraph.agent.small.skills_in_view import SkillsInView
from skillgraph.agent.small.steps import StepsMiddleware
from skillgraph.agent.small.structured_output import StructuredOutputMiddleware
from skillgraph.agent.turn.start import Graph
from skillgraph.context import OpenContext
from skillgraph.middleware.approval import ApprovalMiddleware
from skillgraph.middleware.base import Middleware
from skillgraph.middleware.mending import MendCallsMiddleware
from skillgraph.models.profile import (
    Profile,
    context_tokens,
    is_small,
    page_tokens,
    step_limit,
    takes_grammar,
)
from skillgraph.skills import Selector, SkillLibrary, make_selector
from skillgraph.skills.middleware import SkillMiddleware
from skillgraph.toolbox import Toolbox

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
    max_model_calls: int | None = None,
    tool_seconds: float | None = None,
    profile: Profile = "auto",
    response_format: Any = None,
) -> Graph:
    """The skill agent's graph, with no checkpointer or store: a runner or a server adds those."""
    model = model or skillgraph.chat_model()
    toolbox = toolbox or Toolbox()  # with every switch off, it still serves the code skill
    small = is_small(model, profile)
    in_steps = small and takes_grammar(model)
    choosing = (SkillsInView if in_steps else SkillMiddleware)(
        skills,
        selector or make_selector(model=model, profile=profile),
        # A small model calls any tool that it sees.
        offer_loading="never" if in_steps else "with_skills" if small else "always",
        context_tokens=context_tokens(model),
    )
    return create_agent(
        model,
        toolbox.tools,
        system_prompt=f"{system_prompt} {toolbox.prompt}".strip(),
        middleware=[
            *([MissingToolsMiddleware(choosing)] if in_steps else []),
            choosing,
            *([StructuredOutputMiddleware()] if small and response_format else []),
            *middleware,
            *_guards(model, max_model_calls, tool_seconds),
            *toolbox.middleware_beside(choosing.bound_tools, "argument" if in_steps else "auto"),
            *for_program_calls(middleware),
            UnknownToolMiddleware(choosing),
            *([StepsMiddleware(choosing)] if isinstance(choosing, SkillsInView) else []),
            *_for_provider(model),
        ],
        context_schema=OpenContext,
        response_format=response_format,
    )


def guard_middleware(
    model: BaseChatModel, *, max_model_calls: int | None = None, tool_seconds: float | None = None
) -> list[Middleware]:
    """What makes an agent safe to leave running. List it after the skill middleware."""
    return [*_guards(model, max_model_calls, tool_seconds), *_for_provider(model)]


def _guards(
    model: BaseChatModel, max_model_calls: int | None, tool_seconds: float | None
) -> list[Middleware]:
    context = context_tokens(model)
    return [
        SummaryMiddleware(model, context),
        StepLimitMiddleware(step_limit(context) if max_model_calls is None else max_model_calls),
        LongResultsMiddleware(page_tokens(context)),
        ContextWindowMiddleware(context),
        ImagesMiddleware(),
        MendCallsMiddleware(),
        ApprovalMiddleware(),
        TimeLimitMiddleware(tool_seconds),
        tool_errors(),
    ]


def _for_provider(model: BaseChatModel) -> list[Middleware]:
    if not model._llm_type.startswith("anthropic"):
        return []
    from skillgraph.agent.guards.claude import claude_middleware  # it needs an extra

    return claude_middleware()
