"""Switch on LangSmith or OpenTelemetry tracing, if the settings ask for it."""

import atexit
import logging
from functools import cache
from typing import Any

from skillgraph.errors import MissingExtra, extra
from skillgraph.settings import TRACING_PREFIXES, environment, export

logger = logging.getLogger(__name__)


def start_tracing() -> None:
    """It lasts for the process, and covers every LangChain call in it."""
    values = {n: v for n, v in environment().items() if n.startswith(TRACING_PREFIXES)}
    export(values)
    switches = ("LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING_V2")
    to_langsmith = any(values.get(name, "").lower() == "true" for name in switches)
    to_otel = bool(
        values.get("OTEL_EXPORTER_OTLP_ENDPOINT")
        or values.get("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
    )
    to_otel &= values.get("OTEL_SDK_DISABLED", "").lower() != "true"
    if to_langsmith or to_otel:
        _start(to_langsmith, to_otel)


@cache
def _start(to_langsmith: bool, to_otel: bool) -> None:
    import langsmith
    from langsmith import utils

    # It remembers what the environment held before `.env` was exported.
    utils.get_env_var.cache_clear()  # type: ignore[attr-defined]
    utils.get_tracer_project.cache_clear()
    if to_otel and (spans := _span_provider()):
        client = langsmith.Client(
            tracing_mode="hybrid" if to_langsmith else "otel", otel_tracer_provider=spans
        )
        atexit.register(client.flush)
        langsmith.configure(client=client, enabled=True)
    elif to_langsmith:
        langsmith.configure(enabled=True)


def _span_provider() -> Any:
    """Ours, since LangSmith's would send its own key to the collector."""
    try:
        with extra("otel", "OpenTelemetry tracing"):
            from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
            from opentelemetry.sdk.trace import TracerProvider
            from opentelemetry.sdk.trace.export import BatchSpanProcessor
    except MissingExtra as error:  # the variable may be meant for another program
        logger.warning("%s", error)
        return None
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    return provider
