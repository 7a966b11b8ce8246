"""The providers that `chat_model()` knows. To add one, add an entry to `PROVIDERS`."""

from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Provider:
    """One with a `key_name` needs that key. Any other may be given SKILLGRAPH_API_KEY."""

    label: str
    url: str | None = None
    model: str | None = None
    key_name: str | None = None
    url_name: str | None = None  # the variable that replaces `url`
    protocol: Literal["openai", "anthropic", "gemini"] = "openai"
    timeout: float = 120
    context_tokens: int | None = None  # for a model whose size LangChain does not know
    if_unreachable: str = "Check your connection."
    options: dict[str, Any] = field(default_factory=dict)  # for the model's class


# Unless a provider is named, the first whose key is set answers.
PROVIDERS = {
    # No temperature: OpenAI's reasoning models refuse one.
    "openai": Provider(
        "OpenAI",
        "https://api.openai.com/v1",
        "gpt-5.4-mini",
        "OPENAI_API_KEY",
        "OPENAI_BASE_URL",
    ),
    # Thinking breaks tool loops and forced calls, and DeepSeek refuses JSON schemas.
    "deepseek": Provider(
        "DeepSeek",
        "https://api.deepseek.com",
        "deepseek-flash",
        "DEEPSEEK_API_KEY",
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
        "ANTHROPIC_BASE_URL",
        context_tokens=200_000,
        protocol="anthropic",
    ),
    "gemini": Provider(
        "Gemini",
        "https://generativelanguage.googleapis.com",
        "gemini-flash-latest",
        "GEMINI_API_KEY",
        "GOOGLE_GEMINI_BASE_URL",
        context_tokens=1_000_000,
        # It counts the first try. LangChain sends a temperature to a name that it does not know.
        options={"max_retries": 3, "temperature": None},
        protocol="gemini",
    ),
    "azure": Provider(
        "Azure OpenAI",
        model="gpt-5.4-mini",
        key_name="AZURE_OPENAI_API_KEY",
        url_name="AZURE_OPENAI_ENDPOINT",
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
