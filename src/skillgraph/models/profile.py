"""What a model can take and what help it needs. The only place that knows SmolLM3's habits."""

from typing import Literal, get_args

from langchain_core.language_models import BaseChatModel

from skillgraph.settings import BadSetting, settings

Profile = Literal["auto", "small", "large"]

SMALL_CONTEXT_TOKENS = 8192  # the embedded model's
GUESSED_CONTEXT = "context_is_guessed"  # the key in `model.metadata` by which chat_model() says so


def context_tokens(model: BaseChatModel, otherwise: int = SMALL_CONTEXT_TOKENS) -> int:
    return (model.profile or {}).get("max_input_tokens") or otherwise


def is_small(model: BaseChatModel, profile: Profile = "auto") -> bool:
    """By `profile`, else by the setting, else by its name or a context known to be small."""
    if profile not in get_args(Profile):
        raise BadSetting(f"profile is {profile!r}. Use auto, small or large.")
    if (chosen := settings().profile if profile == "auto" else profile) != "auto":
        return chosen == "small"
    known = 0 if (model.metadata or {}).get(GUESSED_CONTEXT) else context_tokens(model, 0)
    return is_smollm(model) or 0 < known <= SMALL_CONTEXT_TOKENS


def writes_fenced_programs(model: BaseChatModel) -> bool:
    """Whether it hands over a program in a ```python block, and not as a tool's argument."""
    return is_smollm(model)


def is_smollm(model: BaseChatModel) -> bool:
    return "smollm" in model_name(model).lower()


def model_name(model: BaseChatModel) -> str:
    return str(getattr(model, "model_name", type(model).__name__))


def is_blind(model: BaseChatModel) -> bool:
    """Whether it is known not to take images. An unknown model's server is left to say."""
    return (model.profile or {}).get("image_inputs") is False
