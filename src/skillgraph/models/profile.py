"""What a model can take and what help it needs. The agent's limits all follow from its context."""

from collections.abc import Iterable
from typing import Literal, get_args

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import MessageLikeRepresentation, convert_to_messages

from skillgraph.settings import BadSetting, settings

Profile = Literal["auto", "small", "large"]

SMALL_CONTEXT_TOKENS = 8192  # the local model's
# A guess that is too high costs one refused request. One that is too low wastes the model for good.
UNKNOWN_CONTEXT_TOKENS = 128_000
TAKES_GRAMMAR = "takes_grammar"  # the key in `model.metadata` that says that llama.cpp serves it
_CHARACTERS_PER_TOKEN = 3.5
_TOKENS_PER_MESSAGE = 5


def context_tokens(model: BaseChatModel) -> int:
    return (model.profile or {}).get("max_input_tokens") or UNKNOWN_CONTEXT_TOKENS


def step_limit(context: int) -> int:
    """The model calls that one turn may make."""
    return min(max(context // 1024, 12), 250)


def page_tokens(context: int) -> int:
    """How much of one tool result the model is shown at a time."""
    return min(context // 6, 25_000)


def menu_tokens(context: int) -> int:
    """The room for a list of skills."""
    return min(context // 3, 50_000)


def text_tokens(text: str) -> float:
    """A cautious guess. LangChain's four characters a token is far too few for Chinese."""
    plain = len(text.encode("ascii", "ignore"))
    return plain / _CHARACTERS_PER_TOKEN + (len(text) - plain)


def estimate_tokens(messages: Iterable[MessageLikeRepresentation]) -> int:
    texts = (
        f"{message.text}{getattr(message, 'tool_calls', None) or ''}"
        for message in convert_to_messages(messages)
    )
    return round(sum(_TOKENS_PER_MESSAGE + text_tokens(text) for text in texts))


def is_small(model: BaseChatModel, profile: Profile = "auto") -> bool:
    """By `profile`, else by the setting, else by its name or its context."""
    if profile not in get_args(Profile):
        raise BadSetting(f"profile is {profile!r}. Use auto, small or large.")
    if (chosen := settings().profile if profile == "auto" else profile) != "auto":
        return chosen == "small"
    return _is_smollm(model) or context_tokens(model) <= SMALL_CONTEXT_TOKENS


def takes_grammar(model: BaseChatModel) -> bool:
    return bool((model.metadata or {}).get(TAKES_GRAMMAR))


def writes_fenced_programs(model: BaseChatModel) -> bool:
    """Whether it hands over a program in a ```python block, and not as a tool's argument."""
    return _is_smollm(model)


def _is_smollm(model: BaseChatModel) -> bool:
    return "smollm" in model_name(model).lower()


def model_name(model: BaseChatModel) -> str:
    return str(getattr(model, "model_name", type(model).__name__))


def is_blind(model: BaseChatModel) -> bool:
    """Whether it is known not to take images. An unknown model's server is left to say."""
    return (model.profile or {}).get("image_inputs") is False
