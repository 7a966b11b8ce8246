"""Find the user's decision in a message, before which a client may have put passages."""

import re
from typing import Literal

Action = Literal["approve", "reject"]

ACTIONS: dict[str, Action] = {
    **dict.fromkeys(("approve", "yes", "批准"), "approve"),
    **dict.fromkeys(("reject", "no", "拒绝"), "reject"),
}
UNCLEAR = (
    "Other text came before your last word, so it was not taken as a decision. "
    "To decide whatever comes before it, reply **approve {code}** or **reject {code}**."
)
# Where Open WebUI's templates end. What the user typed follows.
_END_OF_PASSAGES = re.compile(r"</(?:context|user_query)>[ \t\r]*\n")


def code_of(thread_id: str) -> str:
    """No passage holds it, and nobody types it by chance."""
    return thread_id[:6]


def decision_in(text: str, thread_id: str) -> Action | Literal["unclear"] | None:
    """A word on the last line is not enough, since the line above may say "do not"."""
    typed = _END_OF_PASSAGES.split(text)[-1].strip()
    *above, last = typed.splitlines() or [""]
    word, *rest = last.strip(" .!。！`*").lower().split() or [""]
    if word not in ACTIONS or rest not in ([], [code_of(thread_id)]):
        return None
    return ACTIONS[word] if rest or not above else "unclear"
