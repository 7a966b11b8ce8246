"""Replace a long thread's older turns with a summary, but only with a real one.

A model may decline in any words, or answer the last question instead. So the summary is asked for
inside tags, and a reply without them replaces nothing.
"""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from langchain.agents.middleware import SummarizationMiddleware
from langchain_core.exceptions import ContextOverflowError
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AnyMessage, BaseMessage, HumanMessage, get_buffer_string
from langchain_core.runnables import Runnable, RunnableLambda
from langgraph.runtime import Runtime

from skillgraph.middleware.base import Middleware
from skillgraph.models.aside import ASIDE
from skillgraph.models.errors import BadReply, ContextTooLong, ModelNotFetched, RecordingMissing
from skillgraph.models.profile import estimate_tokens, page_tokens, takes_grammar, text_tokens
from skillgraph.models.replies import whole_text

logger = logging.getLogger(__name__)

# Even where the context is vast, a turn's cost should not grow with the thread for ever.
MAX_MESSAGES = 200
KEPT_TOKENS = 1000

SUMMARY_PROMPT = (
    "{messages}\n\nSummarise this conversation in under {words} words. Keep every name, number, "
    "decision and unfinished request. Write only the summary, between <summary> and </summary>."
)
# A small model forgets tags, so llama.cpp holds it to them.
_GRAMMAR = 'root ::= "<summary>" ([^<] | "<" [^/])+ "</summary>"'


class SummaryMiddleware(Middleware):
    """LangChain's summary, once at the start of a turn.

    In mid-turn, one long tool result would have the very question summarised away.
    """

    def __init__(self, model: BaseChatModel, context_tokens: int) -> None:
        self._context = context_tokens
        writer = model.bind(extra_body={"grammar": _GRAMMAR}) if takes_grammar(model) else model
        at_once = RunnableLambda(self._prompt) | writer.with_config(ASIDE) | _tagged_summary
        self._summarise: Runnable[list[AnyMessage], str] = at_once.with_fallbacks(
            [RunnableLambda(self._in_parts)], exceptions_to_handle=(ContextOverflowError,)
        )
        self._summary: SummarizationMiddleware[Any, Any] = SummarizationMiddleware(
            model,
            trigger=[("tokens", context_tokens * 4 // 10), ("messages", MAX_MESSAGES)],
            keep=("tokens", min(context_tokens // 5, KEPT_TOKENS)),
            token_counter=estimate_tokens,
            summarizer=self._summarise,
            # Trimming would drop the oldest message first, which is the previous summary.
            trim_tokens_to_summarize=None,
        )

    def before_agent(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any] | None:
        with _or_keeping_the_history():
            return self._summary.before_model(state, runtime)
        return None

    async def abefore_agent(self, state: Any, runtime: Runtime[Any]) -> dict[str, Any] | None:
        with _or_keeping_the_history():
            return await self._summary.abefore_model(state, runtime)
        return None

    def _prompt(self, messages: list[AnyMessage]) -> str:
        history = get_buffer_string(messages, format="xml")
        if text_tokens(history) > self._context:  # some servers would cut it without a word
            raise ContextTooLong("The history is too long to summarise.")
        words = min(max(self._context // 100, 150), 1000)
        return SUMMARY_PROMPT.format(messages=history, words=words)

    def _in_parts(self, messages: list[AnyMessage]) -> Runnable[Any, str]:
        """Shorten the long results. If that is not enough, summarise a half, and go on from it."""
        if (shorter := [*map(self._shortened, messages)]) != messages:
            return RunnableLambda(lambda _: shorter) | self._summarise
        if len(messages) < 3:
            raise ContextTooLong("A message is too long to summarise.")
        half = (len(messages) + 1) // 2
        first: Runnable[Any, str] = RunnableLambda(lambda _: messages[:half]) | self._summarise
        return first | (lambda text: [HumanMessage(text), *messages[half:]]) | self._summarise

    def _shortened(self, message: AnyMessage) -> AnyMessage:
        length = page_tokens(self._context)  # in Chinese, a character is a token
        if message.type != "tool" or len(message.text) <= length:
            return message
        return message.model_copy(update={"content": f"{message.text[: length - 1]}…"})


def _tagged_summary(reply: BaseMessage) -> str:
    # Tags in mid-sentence may be a refusal that quotes the request.
    found = re.search(r"^\s*<summary>(.*)</summary>", whole_text(reply), re.DOTALL | re.MULTILINE)
    if not (found and re.search(r"\w", found[1])):
        raise BadReply("The model's reply has no summary in it.")
    return found[1].strip()


@contextmanager
def _or_keeping_the_history() -> Iterator[None]:
    """The turn can do without a summary, since each request is fitted to the context anyway."""
    try:
        yield
    except (ModelNotFetched, RecordingMissing):
        raise
    except Exception as error:
        logger.warning("No summary was made, so the history stays as it is: %s", error)
