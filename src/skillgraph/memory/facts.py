"""Long-term memory: short facts about one user, found again by meaning."""

import hashlib

from langgraph.store.base import BaseStore

from skillgraph.memory.base import EVERYTHING, namespace
from skillgraph.memory.threads import BadInput, check_name

MAX_FACT_CHARS = 500
# Forgetting goes by meaning only when one fact is close, and clearly the closest.
FORGET_SCORE = 0.45
FORGET_MARGIN = 0.1


class Facts:
    """One user's facts in a store that indexes the "text" field."""

    def __init__(self, store: BaseStore, user: str) -> None:
        check_name("user name", user)
        self._store = store
        self._namespace = namespace("facts", user)

    def remember(self, fact: str) -> str:
        """Keep a fact, and return it as kept. Saying it twice keeps it once."""
        text = " ".join(fact.replace("\0", " ").split())
        if not 0 < len(text) <= MAX_FACT_CHARS:
            raise BadInput(
                f"A fact has 1 to {MAX_FACT_CHARS} characters, not {len(text)}. "
                "Save one short sentence at a time."
            )
        self._store.put(self._namespace, _key(text), {"text": text})
        return text

    def recall(self, topic: str, limit: int = 5) -> list[str]:
        """The facts closest to `topic`, the closest first. With no topic, the latest."""
        found = self._store.search(self._namespace, query=topic.strip() or None, limit=limit)
        found.sort(key=lambda item: (-(item.score or 0), item.value["text"]))
        return [item.value["text"] for item in found]

    def all(self) -> list[str]:
        return self.recall("", EVERYTHING)

    def forget(self, fact: str) -> str | None:
        """Delete the fact that is meant, and return it. None if that is unclear."""
        meant = self._store.get(self._namespace, _key(fact))
        if meant is None and fact.strip():
            found = self._store.search(self._namespace, query=fact, limit=2)
            best, second, *_ = [*(item.score or 0 for item in found), 0, 0]
            # The encoder cannot tell most Chinese words apart, so those must match to the letter.
            if fact.isascii() and best >= FORGET_SCORE and best - second >= FORGET_MARGIN:
                meant = found[0]
        if meant is None:
            return None
        self._store.delete(self._namespace, meant.key)
        return str(meant.value["text"])


def _key(fact: str) -> str:
    words = " ".join(fact.casefold().split()).rstrip(".。")
    return hashlib.sha256(words.encode()).hexdigest()[:16]
