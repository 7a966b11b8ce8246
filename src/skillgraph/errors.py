"""The root of the errors that are written for users, and the error for a missing extra."""

from collections.abc import Iterator
from contextlib import contextmanager

_PACKAGES = {
    "anthropic": "langchain-anthropic",
    "dns": "dnspython",
    "documents": "firecrawl-anydoc lxml pdf-inspector pypdf",
    "mcp": '"fastmcp<4" "mcp<2"',
    "notebook": "anywidget ipywidgets",
    "search": "ddgs",
    "stocks": "yfinance",
    "gemini": "langchain-google-genai",
    "files": "matplotlib openpyxl xlrd xlsxwriter",
    "postgres": '"psycopg[binary]"',
    "otel": "opentelemetry-sdk opentelemetry-exporter-otlp-proto-http",
}


class SkillgraphError(Exception):
    """Something the user can mend. The message names the cause and the fix."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this instead of forty frames of library code.
        return [f"{type(self).__name__}: {self}"]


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
