"""What every selector takes and gives."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from skillgraph.skills.skill import Skill

Doubt = Literal["close", "language"] | None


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
    """Why a second opinion may be worth its cost: a weak match, or an unfamiliar language."""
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
