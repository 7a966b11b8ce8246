"""What every selector takes and gives."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from skillgraph.skills.errors import describe
from skillgraph.skills.patterns import first_mention
from skillgraph.skills.skill import Skill

Doubt = Literal["close", "language"] | None

RANKED = 10

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class PastTurn:
    """An earlier message of the conversation, and the skills that served it."""

    message: str
    skills: Sequence[str] = ()


@dataclass(frozen=True)
class Selection:
    reasons: Mapping[str, str] = field(default_factory=dict)
    """Each chosen skill, best first, with why it was chosen."""
    ranking: Sequence[str] = ()
    """The best candidates in order, chosen or not."""
    doubt: Doubt = None
    """Why the choice may be wrong: a weak match, or a script that the encoder cannot read."""
    parts: Mapping[str, str] = field(default_factory=dict)
    """The skills that are plainly needed, in turn, each with the words that ask for it."""
    scores: Mapping[str, float] = field(default_factory=dict)
    """How well the best candidates match, on the selector's own scale. Higher is better."""

    @property
    def skills(self) -> list[str]:
        return list(self.reasons)


class Selector(ABC):
    """Chooses the skills that a message needs: one, several or none."""

    @abstractmethod
    def select(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        """`history` holds the conversation's earlier turns, oldest first."""

    async def aselect(
        self, message: str, skills: Iterable[Skill], history: Sequence[PastTurn] = ()
    ) -> Selection:
        return await asyncio.to_thread(self.select, message, skills, history)


def mentions(message: str, skills: Iterable[Skill]) -> dict[str, str]:
    """The skills that a pattern or `recognise` finds in the message, each with the words found."""
    found = {}
    for skill in skills:
        match = first_mention(skill, message)
        if words := match[0] if match else _recognised(skill, message):
            found[skill.name] = words.strip(" .,!?")
    return found


def _recognised(skill: Skill, message: str) -> str:
    """One skill's fault must not stop every turn."""
    try:
        return str(skill.recognise(message) or "")
    except Exception as error:
        logger.warning("The %s skill's recognise failed. %s", skill.name, describe(error))
        return ""


def with_mentions(reasons: Mapping[str, str], mentioned: Mapping[str, str]) -> dict[str, str]:
    """The chosen skills, followed by any others that the message mentions."""
    others = {name: words for name, words in mentioned.items() if name not in reasons}
    return {**reasons, **{name: f'mentions "{words[:60]}"' for name, words in others.items()}}
