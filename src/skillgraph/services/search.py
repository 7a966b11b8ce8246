"""Web search through `ddgs`, which reads the search engines' own result pages."""

import math
import re
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from skillgraph.errors import extra
from skillgraph.services.base import (
    Answer,
    BadRequest,
    NotInSamples,
    Unavailable,
    garbled,
    live_or_sample,
    load_sample,
    parsed,
    too_slow,
    unreachable,
    within,
)

Period = Literal["any", "day", "week", "month", "year"]
SafeSearch = Literal["on", "moderate", "off"]

NAME = "Web search"
MAX_QUERY_CHARACTERS = 400
# ddgs does not pass safe search on to DuckDuckGo. These engines are given it.
OTHER_ENGINES = ["brave", "startpage"]


@dataclass(frozen=True)
class Page:
    title: str
    url: str
    snippet: str


@dataclass(frozen=True)
class WebSearch:
    """Asks DuckDuckGo, and other engines if it gives nothing."""

    region: str = "us-en"
    safesearch: SafeSearch = "moderate"
    max_results: int = 3
    timeout: float = 4.0

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z]{2}-[a-z]{2,3}", self.region):
            raise BadRequest(f"region is {self.region!r}. Use country-language, like 'uk-en'.")
        if self.safesearch not in ("on", "moderate", "off"):
            raise BadRequest(f"safesearch is {self.safesearch!r}. Use on, moderate or off.")
        if not 1 <= self.max_results <= 20:
            raise BadRequest(f"max_results is {self.max_results}. Use 1 to 20.")

    def pages(self, query: str, period: Period = "any") -> Answer[list[Page]]:
        query = " ".join(query.split())
        if not 0 < len(query) <= MAX_QUERY_CHARACTERS:
            raise BadRequest(
                f"The query has {len(query)} characters. Use 1 to {MAX_QUERY_CHARACTERS}."
            )
        return live_or_sample(
            lambda: self._live(query, period), lambda: _parse(_sample(query))[: self.max_results]
        )

    def _live(self, query: str, period: Period) -> list[Page]:
        """One engine at a time, since ddgs, given several, waits for the slowest."""
        with extra("search", "Web search"):
            import ddgs.ddgs  # noqa: F401  # before the clock starts

        engines = ["duckduckgo", *OTHER_ENGINES] if self.safesearch == "moderate" else OTHER_ENGINES
        failures = []
        for engine in engines:
            try:
                results = within(self.timeout, NAME, partial(self._ask, engine, query, period))
                if pages := parsed(NAME, _parse, results):
                    return pages[: self.max_results]
            except Unavailable as failure:
                failures.append(failure)
        if len(failures) == len(engines):
            raise failures[0]
        # ddgs drops every reply but a 200, so these cannot be told apart.
        raise BadRequest("No results: nothing matched, or the search engines are refusing us.")

    def _ask(self, engine: str, query: str, period: Period) -> list[dict[str, Any]]:
        from ddgs import DDGS
        from ddgs.exceptions import DDGSException, TimeoutException

        try:
            return DDGS(timeout=math.ceil(self.timeout) + 1).text(
                query,
                region=self.region,
                safesearch=self.safesearch,
                timelimit=None if period == "any" else period[0],
                max_results=self.max_results,
                backend=engine,
            )
        except TimeoutException:
            raise too_slow(NAME, self.timeout) from None
        except DDGSException as error:
            cause = error.args[0]
            if isinstance(cause, str):  # "No results found."
                return []
            if isinstance(cause, DDGSException):  # how ddgs wraps a transport error
                raise unreachable(NAME) from None
            raise garbled(NAME) from None


def _parse(results: list[dict[str, Any]]) -> list[Page]:
    return [
        Page(result["title"].strip(), result["href"], (result.get("body") or "").strip())
        for result in results
        if result["href"].startswith(("https://", "http://"))
    ]


def _sample(query: str) -> list[dict[str, Any]]:
    """The sample pages whose topic the query names, most shared words first."""
    asked = _words(query)
    pages = [page for page in load_sample("pages") if asked & set(page["topics"])]
    if not pages:
        raise NotInSamples(f"No sample page matches {query!r}. The web was not searched.")
    return sorted(pages, key=lambda page: -len(asked & _words(f"{page['title']} {page['body']}")))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z0-9]+", text.lower()))
