"""Make room in a turn that has outgrown the context, and tell the model what is out of sight."""

from collections.abc import Sequence

from langchain_core.exceptions import ContextOverflowError
from langchain_core.messages import AnyMessage, HumanMessage, ToolMessage
from langchain_core.tools import BaseTool

from skillgraph.agent.guards.long_results import READ_RESULT, result_numbers, with_reader
from skillgraph.middleware.base import ModelCalls, ModelWrapper, Request, last_turn
from skillgraph.models import ContextTooLong
from skillgraph.models.aside import IS_NOTE
from skillgraph.models.profile import estimate_tokens, text_tokens

SET_ASIDE = "[Set aside to make room. " + READ_RESULT + "(result={number}) shows it again.]"
LEFT_OUT = "[The start of this conversation was left out to make room.]"
_TRIES = 6  # enough halvings to get from a guess of 128,000 tokens to 4,000


class ContextWindowMiddleware(ModelWrapper):
    """Shortens a request that the context window has no room for. The saved thread stays whole.

    Sizes are guesses, and so may the context be. A request that is refused anyway is halved.
    """

    def __init__(self, context_tokens: int) -> None:
        self._context = context_tokens

    def wrap_model(self, request: Request) -> ModelCalls:
        head = estimate_tokens(filter(None, [request.system_message])) + _tool_tokens(request)
        budget = self._context * 7 // 8 - head  # the rest is for the reply
        _check_message(last_turn(request.messages), max(budget, self._context // 2))
        numbers = result_numbers(request.state["messages"])
        messages = shortened(request.messages, budget, numbers)
        for _ in range(_TRIES - 1):
            try:
                return (yield with_reader(request, messages))
            except ContextOverflowError:
                shorter = shortened(request.messages, estimate_tokens(messages) // 2, numbers)
                if shorter == messages:
                    raise
                messages = shorter
        return (yield with_reader(request, messages))


def shortened(
    messages: Sequence[AnyMessage], budget: int, numbers: dict[str, int]
) -> list[AnyMessage]:
    """Set old results aside, and then leave old turns out, until `budget` holds."""
    trimmed = _with_results_set_aside(messages, budget, numbers)
    if estimate_tokens(trimmed) <= budget:
        return trimmed
    # A turn starts with its notes, or else with the user's message.
    starts = [
        place
        for place, message in enumerate(trimmed)
        if place and message.type == "human" and IS_NOTE not in trimmed[place - 1].additional_kwargs
    ]
    for start in starts:
        kept = [HumanMessage(LEFT_OUT, additional_kwargs={IS_NOTE: True}), *trimmed[start:]]
        if estimate_tokens(kept) <= budget or start == starts[-1]:
            return kept
    return trimmed


def _with_results_set_aside(
    messages: Sequence[AnyMessage], budget: int, numbers: dict[str, int]
) -> list[AnyMessage]:
    """Whenever the budget runs out, half of it is freed. So the next requests only append again."""
    shown: list[AnyMessage] = []
    size = oldest = 0
    for message in messages:
        size += estimate_tokens([message])
        is_full = size > budget
        while is_full and size > budget // 2 and oldest < len(shown):
            old = shown[oldest]
            if isinstance(old, ToolMessage) and old.tool_call_id in numbers:
                pointer = SET_ASIDE.format(number=numbers[old.tool_call_id])
                if (saved := round(text_tokens(old.text) - text_tokens(pointer))) > 0:
                    shown[oldest], size = old.model_copy(update={"content": pointer}), size - saved
            oldest += 1
        shown.append(message)
    return shown


def _check_message(turn: Sequence[AnyMessage], limit: int) -> None:
    if turn and (tokens := text_tokens(turn[0].text)) > limit:
        length = len(turn[0].text)
        raise ContextTooLong(
            f"The message has {length:,} characters, and this model has room for about "
            f"{int(length * limit / tokens):,}. Shorten it, or attach it as a file."
        )


def _tool_tokens(request: Request) -> int:
    texts = (
        f"{t.description}{t.args}" if isinstance(t, BaseTool) else f"{t}" for t in request.tools
    )
    return round(sum(map(text_tokens, texts)))
