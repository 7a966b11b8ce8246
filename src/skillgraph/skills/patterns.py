"""A skill's "Always choose for" patterns: checked at loading, and matched against the clock."""

import logging

import regex  # Unlike `re`, it can be stopped.

from skillgraph.skills.errors import SkillError
from skillgraph.skills.skill import Skill

MAX_SECONDS = 0.1

logger = logging.getLogger(__name__)


def search(pattern: str, message: str) -> regex.Match[str] | None:
    """Raises a TimeoutError that says how to mend the pattern."""
    try:
        return regex.search(pattern, message, regex.IGNORECASE, timeout=MAX_SECONDS)
    except TimeoutError:
        raise TimeoutError(
            f"The pattern `{pattern}` was stopped after {MAX_SECONDS} s. "
            "Keep to the words that matter, and put no + or * on a group that holds a + * or |."
        ) from None


def first_mention(skill: Skill, message: str) -> regex.Match[str] | None:
    """What the skill's first matching pattern finds. One that takes too long finds nothing."""
    for pattern in skill.patterns:
        try:
            if found := search(pattern, message):
                return found
        except TimeoutError as error:
            logger.warning("In the skill %r: %s", skill.name, error)
    return None


def check_patterns(skill: Skill) -> None:
    for pattern in skill.patterns:
        try:
            if search(pattern, ""):
                raise regex.error("it matches every message")
        except (regex.error, TypeError, OverflowError, RecursionError) as error:
            raise SkillError(
                f"The pattern `{pattern}` cannot be used: {error}. "
                "Write a regular expression, with \\ before any of . ( [ * + ? that is meant as is."
            ) from None
