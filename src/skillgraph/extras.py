"""Optional packages, which are imported only when they are used."""

from collections.abc import Iterator
from contextlib import contextmanager

from skillgraph.errors import SkillgraphError

_PACKAGES = {
    "anthropic": "langchain-anthropic",
    "gemini": "langchain-google-genai",
    "files": "matplotlib openpyxl xlrd xlsxwriter",
    "otel": "opentelemetry-sdk opentelemetry-exporter-otlp-proto-http",
}


class MissingExtra(SkillgraphError):
    """An optional package is not installed."""


@contextmanager
def extra(name: str, purpose: str) -> Iterator[None]:
    """Put round the imports of the extra `name`."""
    try:
        yield
    except ImportError as error:
        raise MissingExtra(
            f"{purpose} needs {error.name}, which is not installed. "
            f"Run: pip install {_PACKAGES[name]}"
        ) from error
