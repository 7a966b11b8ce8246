"""`chat_model()`: choose who answers. The table of providers is in `settings/providers.py`."""

import re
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
from skillgraph.settings.providers import PROVIDERS

# Given in code, these would go past the settings: the local model would answer in the named
# server's place, or the configured provider's key would be sent to that server.
_SET_ELSEWHERE = ("base_url", "openai_api_base", "api_key", "openai_api_key")


def chat_model(**options: Any) -> BaseChatModel:
    """The configured provider's model, or else the local one. `options` go to its class."""
    config = settings()
    _check_options(options, config)
    start_tracing()
    name = options.pop("model", None)
    if config.provider == "embedded" or config.replies == "recorded":
        return _local_model(config, options)
    return _hosted_model(config, _endpoint(config, name), options)


def is_embedded(model: object) -> bool:
    """Whether it is the local model."""
    return getattr(model, "is_local", False)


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


def _local_model(config: Settings, options: dict[str, Any]) -> BaseChatModel:
    from skillgraph.models.chat import openai_chat
    from skillgraph.models.embedded import server, weights
    from skillgraph.models.transport import LocalTransport

    name = config.gguf.stem if config.gguf else weights.NAME
    transport = LocalTransport()
    defaults = {
        "endpoint": Endpoint(
            "The local model", name, "", "", "", "Ask again, and it will be restarted."
        ),
        "model": name,
        # The transport puts in the real address and token.
        "base_url": "http://127.0.0.1/v1",
        "api_key": "embedded",
        "http_client": httpx2.Client(transport=transport),
        "http_async_client": httpx2.AsyncClient(transport=transport),
        "temperature": 0,
        "is_local": True,
        "max_retries": 0,
        "timeout": config.timeout or 900,  # a full context takes minutes to read on a small CPU
        "profile": {
            "max_input_tokens": server.context_tokens(),
            "tool_calling": True,
            "image_inputs": False,
        },
    }
    metadata = {**(options.get("metadata") or {}), TAKES_GRAMMAR: True}
    fixed = {"metadata": metadata, "use_responses_api": False}
    return openai_chat(defaults | options | fixed, at_openai=False)


def _hosted_model(config: Settings, endpoint: Endpoint, options: dict[str, Any]) -> BaseChatModel:
    provider = PROVIDERS[config.provider]
    options = {
        "endpoint": endpoint,
        "model": endpoint.model,
        "base_url": endpoint.url,
        # Never None: the client would then send OPENAI_API_KEY to someone else's server.
        "api_key": endpoint.key or "none",
        "timeout": config.timeout or provider.timeout,
        **provider.options,
        **options,
    }
    if provider.protocol == "anthropic":
        model = native.claude(**options)
    elif provider.protocol == "gemini":
        model = native.gemini(**options)
    else:
        # The OpenAI client is slow to import, and Claude and Gemini do not need it.
        from skillgraph.models.chat import http_clients, openai_chat

        clients = http_clients(options.get("openai_proxy"), direct=endpoint.is_direct)
        model = openai_chat(clients | options, at_openai=config.provider in ("openai", "azure"))
    known = _known_profile(model)
    tokens = config.context_tokens or known.get("max_input_tokens") or provider.context_tokens
    model.profile = {**known, "max_input_tokens": tokens or UNKNOWN_CONTEXT_TOKENS}
    return model


def _endpoint(config: Settings, model: str | None) -> Endpoint:
    provider = PROVIDERS[config.provider]
    url, model = config.base_url or provider.url, model or config.model
    if config.provider == "azure":
        url, deployment = _azure_address(url)
        model = model or deployment
    model = model or provider.model
    key_name = provider.key_name or "SKILLGRAPH_API_KEY"
    key = config.keys.get(key_name, "")
    if provider.key_name and not key:
        raise ModelError(
            f"{provider.label} needs a key. Put {key_name} in .env, "
            "or unset SKILLGRAPH_PROVIDER to use the local model."
        )
    if not (key.isascii() and key.isprintable()):
        raise ModelError(f"{key_name} holds a character that no key has. Paste it again.")
    if not url or not model:
        raise ModelError("A custom provider needs both SKILLGRAPH_BASE_URL and SKILLGRAPH_MODEL.")
    direct = config.provider == "ollama" and url == provider.url  # no proxy knows this machine
    return Endpoint(provider.label, model, url, key_name, key, provider.if_unreachable, direct)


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


def _known_profile(model: BaseChatModel) -> ModelProfile:
    """LangChain's, also for a name with a gateway's prefix or a snapshot's date."""
    name = re.sub(r".*/|[-@](\d{4}-?\d\d-?\d\d|latest)$", "", model_name(model).lower())
    field = "model_name" if "model_name" in type(model).model_fields else "model"
    return model.profile or model.model_copy(update={field: name})._resolve_model_profile() or {}
