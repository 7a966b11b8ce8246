"""Find the skills or tools that a model names in a reply of free text."""

import re
from collections.abc import Sequence

_THINKING = re.compile(r"<think>.*?(</think>|$)", re.DOTALL)
_NONE = re.compile(r"\W*((skills?|tools?|answer|reply|with)\W+)*(none|no (skills?|tools?))\b")
_NEGATION = re.compile(  # but not as part of a name, such as mark-not-spam
    r"(?<![\w-])(not|no|neither|nor|without|unnecessary|irrelevant)(?![\w-])|n['’]t\b"
)


def names_in_reply(reply: str, names: Sequence[str]) -> list[str]:
    """The real names that a reply asks for, in its order, whatever the case or the prose."""
    text = _THINKING.sub("", reply).casefold()
    if _NONE.match(text):
        return []
    clauses = re.split(r"[.;!\n](?!\w)|\n|\bbut\b|(?=\bnot\b)(?<=, )", text)
    text = " , ".join(clause for clause in clauses if not _NEGATION.search(clause))
    positions = {}
    # Longest first, and blanked once found, so that "web_search" is not "search" as well.
    for name in sorted(names, key=len, reverse=True):
        words = r"[-_ ]?".join(map(re.escape, re.split(r"[-_ ]+", name.casefold())))
        pattern = re.compile(rf"(?<![a-z0-9_-]){words}(?:[-_]?skill)?(?![a-z0-9_-])")
        if match := pattern.search(text.replace("'s", "s ").replace("’s", "s ")):
            positions[name] = match.start()
            text = pattern.sub(lambda found: "#" * len(found.group()), text)
    return sorted(positions, key=lambda name: positions[name])
