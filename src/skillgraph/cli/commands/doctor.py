"""`skillgraph doctor`: check everything, and say how to mend what is wrong."""

import argparse
import platform
from collections.abc import Callable

import skillgraph
from skillgraph.cli import Commands
from skillgraph.errors import MissingExtra, SkillgraphError
from skillgraph.settings import BadSetting, env_file, settings


class Advice(SkillgraphError):
    """Nothing is broken, but something is not available yet."""


def register(commands: Commands) -> None:
    parser = commands.add_parser("doctor", help="check the installation, model, keys and services")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    status = 0
    for name, check in CHECKS.items():
        try:
            print(f"ok    {name}: {check()}", flush=True)
        except Advice as advice:
            print(f"note  {name}: {advice}", flush=True)
        except (SkillgraphError, ImportError) as error:
            print(f"FAIL  {name}: {error}", flush=True)
            status = 1
            if isinstance(error, BadSetting):
                break  # every later check would say the same
    return status


def installation() -> str:
    from importlib import metadata

    from packaging.requirements import Requirement

    wrong = []
    for requirement in map(Requirement, metadata.requires("skillgraph") or []):
        if requirement.marker and not requirement.marker.evaluate({"extra": ""}):
            continue
        try:
            version = metadata.version(requirement.name)
        except metadata.PackageNotFoundError:
            wrong.append(f"{requirement.name} is missing")
            continue
        if not requirement.specifier.contains(version, prereleases=True):
            wrong.append(f"{requirement.name} is {version}, not {requirement.specifier}")
    if wrong:
        raise SkillgraphError(f"{'; '.join(wrong)}. Run `pip install -r requirements.txt`.")
    return f"Python {platform.python_version()}, and packages that work together"


def configuration() -> str:
    keys = ", ".join(settings().keys) or "none"
    return f"{env_file() or 'no .env file'}; model keys set: {keys}"


def model() -> str:
    import asyncio

    import httpx2

    from skillgraph.models.embedded import server, weights
    from skillgraph.models.embedded.client import measure_speed
    from skillgraph.models.profile import model_name

    config = settings()
    if config.replies == "recorded":
        raise Advice("Only recorded replies. Unset SKILLGRAPH_REPLIES to ask your own questions.")
    if config.provider != "embedded":
        chat = skillgraph.chat_model(max_retries=0)
        chat.invoke("Reply with the word OK.")
        return f"{model_name(chat)} from {config.provider} answers"
    if not (config.gguf or weights.model_path().is_file()):
        raise Advice(
            "Only the lessons' recorded replies so far. Run `skillgraph model fetch`, or put a "
            f"key in .env. {weights.download_notice()}"
        )
    path = weights.fetch_model()
    try:
        reads, writes = asyncio.run(measure_speed(server.ensure_server(path)))
    except (httpx2.HTTPError, TimeoutError):
        raise Advice(f"{path} loads, but was not timed. Run `skillgraph model stop`.") from None
    return f"{path} reads {reads:.1f} and writes {writes:.1f} tokens a second"


def embedding_model() -> str:
    encoder = skillgraph.embeddings()
    return f"{encoder.name}, {len(encoder.embed_query('test'))} dimensions"


def storage() -> str:
    with skillgraph.open_memory() as memory:
        return memory.store.database


def skills() -> str:
    from skillgraph.skills import SkillLibrary

    library = SkillLibrary()
    if library.problems:
        raise SkillgraphError(" ".join(map(str, library.problems)))
    if lacking := [reason for skill in library if (reason := skill.unavailable())]:
        raise Advice(" ".join(lacking))
    return ", ".join(library.names)


def services() -> str:
    from skillgraph.services.alerts import WeatherAlerts
    from skillgraph.services.base import ServiceError
    from skillgraph.services.maps import open_meteo
    from skillgraph.services.search import WebSearch
    from skillgraph.services.stocks import StockPrices
    from skillgraph.support.background import in_background

    if settings().services == "sample":
        raise Advice("Tools use sample data. Unset SKILLGRAPH_SERVICES to call the real services.")
    probes = [
        in_background(lambda: WebSearch().pages("LangGraph").outage),
        in_background(lambda: StockPrices().previous_close("AAPL").outage),
        in_background(lambda: WeatherAlerts().active("CA").outage),
        in_background(lambda: open_meteo.towns("Shanghai").outage),
    ]
    outages = []
    for probe in probes:
        try:
            outages.append(probe.result())
        except (ServiceError, MissingExtra) as error:
            outages.append(str(error))
    if any(outages):
        raise Advice(
            f"{' '.join(filter(None, outages))} Check the connection, or set "
            "SKILLGRAPH_SERVICES=sample to work offline."
        )
    return "search, stock prices, weather alerts and place names answer"


# Each returns what it found, or raises what is wrong.
CHECKS: dict[str, Callable[[], str]] = {
    "Installation": installation,
    "Settings": configuration,
    "Model": model,
    "Embeddings": embedding_model,
    "Storage": storage,
    "Skills": skills,
    "Services": services,
}
