"""What every service client shares: its errors, a deadline, and the choice of live or sample."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from importlib import resources
from typing import Any, Generic, TypeVar

from skillgraph.errors import SkillgraphError
from skillgraph.settings import settings
from skillgraph.support.background import in_background

T = TypeVar("T")
R = TypeVar("R")

SAMPLE_MARK = "[sample data]"


class ServiceError(SkillgraphError):
    """A service gave no answer. The message is short, and meant for a model to read too."""


class BadRequest(ServiceError):
    """The question is at fault, such as an unknown ticker. Asking again will not help."""


class Unavailable(ServiceError):
    """The service is at fault: unreachable, slow, throttling, failing or talking nonsense."""


class NotInSamples(ServiceError):
    """The sample data has no answer. That says nothing about the real world."""


def unreachable(service: str) -> Unavailable:
    return Unavailable(f"{service} could not be reached. The network may be down.")


def too_slow(service: str, seconds: float) -> Unavailable:
    return Unavailable(f"{service} did not answer within {seconds:g} s.")


def garbled(service: str) -> Unavailable:
    return Unavailable(f"{service} sent a reply that could not be read.")


@dataclass(frozen=True)
class Answer(Generic[T]):
    """A service's answer, and where it came from."""

    value: T
    sample: bool = False
    outage: str = ""  # why a sample stands in for the live service

    def marked(self, text: str) -> str:
        """Return `text`, led by a warning if the answer is a sample."""
        if not self.sample:
            return text
        outage = f"{self.outage} This is not a live result. " if self.outage else ""
        return f"{SAMPLE_MARK} {outage}{text}"


def live_or_sample(live: Callable[[], T], sample: Callable[[], T] | None) -> Answer[T]:
    """Ask the live service, the samples, or one and then the other, as the settings say."""
    mode = settings().services
    if mode == "sample":
        try:
            if sample is None:
                raise NotInSamples("This service has no samples.")
            return Answer(sample(), sample=True)
        except ServiceError as error:
            raise type(error)(f"{SAMPLE_MARK} {error}") from None
    try:
        return Answer(live())
    except Unavailable as outage:
        if mode == "live" or sample is None:
            raise
        try:
            return Answer(sample(), sample=True, outage=str(outage))
        except ServiceError:
            # A gap in the samples must not pass for "no such thing".
            raise outage from None


def load_sample(name: str) -> Any:
    """The data in `samples/NAME.json`."""
    file = resources.files("skillgraph.services") / "samples" / f"{name}.json"
    return json.loads(file.read_text(encoding="utf-8"))["data"]


def within(seconds: float, service: str, work: Callable[[], T]) -> T:
    """Return the result of `work`, or raise `Unavailable` once `seconds` have passed."""
    try:
        # httpx's timeouts are for each read, not the whole, and do not cover name lookups.
        return in_background(work).result(seconds)
    except TimeoutError:
        raise too_slow(service, seconds) from None


def parsed(service: str, parse: Callable[[T], R], reply: T) -> R:
    """Apply `parse` to a reply. A reply of the wrong shape is the service's fault."""
    try:
        return parse(reply)
    except (
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
        ArithmeticError,
        RecursionError,
    ) as error:
        raise garbled(service) from error


def shorten(text: str, limit: int) -> str:
    """Put `text` on one line and cut it to `limit` characters, at a word if there is one."""
    line = " ".join(text.split())
    if len(line) <= limit:
        return line
    cut = line[: limit - 1]
    head = cut.rpartition(" ")[0]
    return (head if len(head) > limit // 2 else cut) + "…"
