"""`chat_model()`: choose who answers, and allow for each provider's habits."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import httpx2
from langchain_core.language_models import BaseChatModel, ModelProfile

from skillgraph.models import native
from skillgraph.models.errors import ModelError
from skillgraph.models.failures import Endpoint
from skillgraph.models.profile import TAKES_GRAMMAR, UNKNOWN_CONTEXT_TOKENS, model_name
from skillgraph.models.tracing import start_tracing
from skillgraph.settings import Settings, settings

_EMBEDDED = "The local model"


@dataclass(frozen=True)
class Provider:
    label: str
    url: str | None = None
    model: str | None = None
    key_name: str = "SKILLGRAPH_API_KEY"
    needs_key: bool = False
    timeout: float = 120
    context_tokens: int = UNKNOWN_CONTEXT_TOKENS  # for a model whose size LangChain does not know
    if_unreachable: str = "Check your connection."
    options: dict[str, Any] = field(default_factory=dict)
    make: Callable[..., BaseChatModel] | None = None  # unless it speaks OpenAI's protocol


PROVIDERS = {
    # No temperature: OpenAI's reasoning models refuse one.
    "openai": Provider(
        "OpenAI",
        "https://api.openai.com/v1",
        "gpt-5.4-mini",
        "OPENAI_API_KEY",
        needs_key=True,
    ),
    # Thinking breaks tool loops and forced calls, and DeepSeek refuses JSON schemas.
    "deepseek": Provider(
        "DeepSeek",
        "https://api.deepseek.com",
        "deepseek-flash",
        "DEEPSEEK_API_KEY",
        needs_key=True,
        options={
            "temperature": 0,
            "extra_body": {"thinking": {"type": "disabled"}},
            "structured_method": "function_calling",
        },
    ),
    "anthropic": Provider(
        "Anthropic",
        "https://api.anthropic.com",
        "claude-haiku-5-5",
        "ANTHROPIC_API_KEY",
        needs_key=True,
        context_tokens=200_000,
        make=native.claude,
    ),
    "gemini": Provider(
        "Gemini",
        "https://generativelanguage.googleapis.com",
        "gemini-flash-latest",
        "GEMINI_API_KEY",
        needs_key=True,
        context_tokens=1_000_000,
        # It counts the first try. LangChain sends a temperature to a name that it does not know.
        options={"max_retries": 3, "temperature": None},
        make=native.gemini,
    ),
    "azure": Provider(
        "Azure OpenAI",
        model="gpt-5.4-mini",
        key_name="AZURE_OPENAI_API_KEY",
        needs_key=True,
        if_unreachable="Check your connection, and AZURE_OPENAI_ENDPOINT.",
    ),
    "ollama": Provider(
        "Ollama",
        "http://localhost:11434/v1",
        "qwen3:8b",
        timeout=600,
        context_tokens=4096,
        if_unreachable="Start it with `ollama serve`.",
        options={"temperature": 0, "reasoning_effort": "none"},
    ),
    "custom": Provider(
        "The model server",
        timeout=600,
        if_unreachable="Check that it is running, and that SKILLGRAPH_BASE_URL is right.",
    ),
}


# Given in code, these would go past the settings: the local model would answer in the named
# server's place, or the configured provider's key would be sent to that server.
_SET_ELSEWHERE = ("base_url", "openai_api_base", "api_key", "openai_api_key")
_NEEDS_NEW_LIMIT = re.compile(r"(^|/)(gpt-[5-9]|o\d)", re.IGNORECASE)


def uses_embedded_model(config: Settings) -> bool:
    return config.provider == "embedded" or config.replies == "recorded"


def is_embedded(model: object) -> bool:
    return getattr(getattr(model, "endpoint", None), "label", None) == _EMBEDDED


def _embedded(config: Settings) -> dict[str, Any]:
    from skillgraph.models.embedded import server, weights
    from skillgraph.models.transport import EmbeddedTransport

    name = config.gguf.stem if config.gguf else weights.NAME
    transport = EmbeddedTransport()
    return {
        "endpoint": Endpoint(_EMBEDDED, name, "", "", "", "Ask again, and it will be restarted."),
        "model": name,
        # The transport puts in the real address and token.
        "base_url": "http://127.0.0.1/v1",
        "api_key": "embedded",
        "http_client": httpx2.Client(transport=transport),
        "http_async_client": httpx2.AsyncClient(transport=transport),
        "temperature": 0,
        "takes_anything": True,
        "max_retries": 0,
        "timeout": config.timeout or 900,  # a full context takes minutes to read on a small CPU
        "profile": {
            "max_input_tokens": server.context_tokens(),
            "tool_calling": True,
            "image_inputs": False,
        },
    }


def _endpoint(config: Settings, model: str | None) -> Endpoint:
    provider = PROVIDERS[config.provider]
    url, model = config.base_url or provider.url, model or config.model
    if config.provider == "azure":
        url, deployment = _azure_address(url)
        model = model or deployment
    model = model or provider.model
    key = config.keys.get(provider.key_name, "")
    if provider.needs_key and not key:
        raise ModelError(
            f"{provider.label} needs a key. Put {provider.key_name} in .env, "
            "or unset SKILLGRAPH_PROVIDER to use the local model."
        )
    if not (key.isascii() and key.isprintable()):
        raise ModelError(f"{provider.key_name} holds a character that no key has. Paste it again.")
    if not url or not model:
        raise ModelError("A custom provider needs both SKILLGRAPH_BASE_URL and SKILLGRAPH_MODEL.")
    direct = config.provider == "ollama" and url == provider.url  # no proxy knows this machine
    return Endpoint(
        provider.label, model, url, provider.key_name, key, provider.if_unreachable, direct
    )


def _azure_address(endpoint: str | None) -> tuple[str, str | None]:
    """The resource's v1 API, and the deployment if this is the portal's long "Target URI"."""
    if not endpoint:
        raise ModelError(
            "Azure OpenAI needs the address of your resource too. "
            "Put AZURE_OPENAI_ENDPOINT=https://NAME.openai.azure.com in .env."
        )
    parts = urlsplit(endpoint)
    root, _, rest = parts.path.partition("/openai")
    deployment = re.match(r"/deployments/([^/]+)", rest)
    url = f"{parts.scheme}://{parts.netloc}{root.rstrip('/')}/openai/v1"
    return url, deployment[1] if deployment else None


def _hosted(config: Settings, model: str | None) -> dict[str, Any]:
    provider, endpoint = PROVIDERS[config.provider], _endpoint(config, model)
    return {
        "endpoint": endpoint,
        "model": endpoint.model,
        "base_url": endpoint.url,
        # Never None: the client would then send OPENAI_API_KEY to someone else's server.
        "api_key": endpoint.key or "none",
        "timeout": config.timeout or provider.timeout,
        **provider.options,
    }


def _openai_rules(model: str, *, at_openai: bool) -> dict[str, Any]:
    """GPT-5.6 and GPT-6 refuse tools with reasoning on chat completions, whoever serves them.

    This spares them a refused request. Under another name, `CourseChat` learns it from one.
    """
    found = re.search(r"gpt-(5\.6|6)(?!\d)", model.lower())
    if not found:
        return {} if at_openai else {"use_responses_api": False}
    if found[1] == "5.6":
        return {"reasoning_effort": "none"}
    # LangChain turns to the Responses API itself, but not for a name like openai/gpt-6.
    return {"use_responses_api": True} if found.start() else {}


def _known_profile(model: BaseChatModel) -> ModelProfile:
    """LangChain's, also for a name with a gateway's prefix or a snapshot's date."""
    name = re.sub(r".*/|[-@](\d{4}-?\d\d-?\d\d|latest)$", "", model_name(model).lower())
    field = "model_name" if "model_name" in type(model).model_fields else "model"
    return model.profile or model.model_copy(update={field: name})._resolve_model_profile() or {}


def _check_options(options: dict[str, Any], config: Settings) -> None:
    if name := next((name for name in _SET_ELSEWHERE if name in options), None):
        raise ModelError(
            f"chat_model() takes no {name}: the address and the key come from the settings. "
            "Put SKILLGRAPH_BASE_URL or the provider's key in .env, or use LangChain's class."
        )
    if options.get("model") and config.provider == "embedded":
        raise ModelError(
            f"No provider is set up to serve {options['model']!r}. Put a provider's key in .env, "
            "or leave out `model` to use the local one."
        )


def _over_openai_protocol(config: Settings, name: str | None, **options: Any) -> BaseChatModel:
    # The OpenAI client is slow to import, and Claude and Gemini do not need it.
    from skillgraph.models.chat import CourseChat
    from skillgraph.models.connection import http_clients

    embedded = uses_embedded_model(config)
    proxy = options.pop("openai_proxy", None)  # ChatOpenAI takes none beside clients of ours
    if embedded:
        defaults = _embedded(config)
        options["use_responses_api"] = False
        options["metadata"] = {**(options.get("metadata") or {}), TAKES_GRAMMAR: True}
    else:
        defaults = _hosted(config, name)
        defaults |= http_clients(proxy, direct=defaults["endpoint"].is_direct)
        defaults |= _openai_rules(defaults["model"], at_openai=config.provider == "openai")
        if config.provider == "openai" or options.get("use_responses_api"):
            defaults["has_responses_api"] = True
    shared = {"stream_usage": True, "stream_chunk_timeout": None, "openai_proxy": None}
    options = {**shared, **defaults, **options}
    # LangChain renames max_tokens to a field that only OpenAI's models are sure to read.
    is_openai = config.provider in ("openai", "azure") or _NEEDS_NEW_LIMIT.search(options["model"])
    if (embedded or not is_openai) and (limit := options.pop("max_tokens", None)) is not None:
        options["extra_body"] = {**options.get("extra_body", {}), "max_tokens": limit}
    return CourseChat(**options)


def chat_model(**options: Any) -> BaseChatModel:
    """The configured provider's model, or else the local one. `options` go to its class."""
    config = settings()
    _check_options(options, config)
    start_tracing()
    name = options.pop("model", None)
    if uses_embedded_model(config):
        return _over_openai_protocol(config, name, **options)
    provider = PROVIDERS[config.provider]
    if provider.make:
        model = provider.make(**_hosted(config, name) | options)
    else:
        model = _over_openai_protocol(config, name, **options)
    known = _known_profile(model)
    fallback = known.get("max_input_tokens") or provider.context_tokens
    model.profile = {**known, "max_input_tokens": config.context_tokens or fallback}
    return model
