"""A long thread's older turns give way to a summary."""

from typing import Any

from langchain.agents.middleware import SummarizationMiddleware
from langchain_core.language_models import BaseChatModel
from langgraph.runtime import Runtime

from skillgraph.models.aside import ASIDE
from skillgraph.models.profile import estimate_tokens
from skillgraph.toolbox.hooks import Middleware

# Even where the context is vast, a turn's cost should not grow with the thread for ever.
MAX_MESSAGES = 200
KEPT_TOKENS = 1000

SUMMARY_PROMPT = (
    "{messages}\n\nSummarise this conversation in under WORDS words. Keep every name, number, "
    "decision and unfinished request. Write only the summary."
)


class SummaryMiddleware(Middleware):
    """LangChain's summary, once at the start of a turn.

    In mid-turn, one long tool result would have the very question summarised away.
    """

    def __init__(self, model: BaseChatModel, context_tokens: int) -> None:
        words = min(max(context_tokens // 100, 150), 1000)
        aside = {"metadata": {**(model.metadata or {}), **ASIDE["metadata"]}}
        self._summary: SummarizationMiddleware[Any, Any] = SummarizationMiddleware(
            model.model_copy(update=aside),
            trigger=[("tokens", context_tokens * 4 // 10), ("messages", MAX_MESSAGES)],
            keep=("tokens", min(context_tokens // 5, KEPT_TOKENS)),
            token_counter=estimate_tokens,
            summary_prompt=SUMMARY_PROMPT.replace("WORDS", str(words)),
            # Trimming would drop the oldest message first, which is the previous summary.
            trim_tokens_to_summarize=None,
        )

    def before_agent(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any] | None:
        return self._summary.before_model(state, runtime)

    async def abefore_agent(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any] | None:
        return await self._summary.abefore_model(state, runtime)
