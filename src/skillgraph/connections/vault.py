"""Encrypted records in the agent's store, one for each user and account."""

import base64
import hashlib
import json
import logging
import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any

from filelock import FileLock

from skillgraph.connections.account import Account, AccountError
from skillgraph.memory.base import EVERYTHING, Memory, namespace
from skillgraph.memory.locks import POLL_SECONDS
from skillgraph.memory.threads import check_name
from skillgraph.settings import environment, settings

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

Record = dict[str, Any]

KEY_VARIABLE = "SKILLGRAPH_ENCRYPTION_KEY"
MIN_KEY_CHARACTERS = 32
LOCK_SECONDS = 60.0

logger = logging.getLogger(__name__)


class Vault:
    def __init__(self, memory: Memory, kind: str) -> None:
        self._memory, self._kind = memory, kind

    def get(self, user: str, account: Account) -> Record | None:
        from cryptography.fernet import InvalidToken

        if (item := self._memory.store.get(self._namespace(user), account.name)) is None:
            return None
        try:
            owner, record = json.loads(self._cipher.decrypt(item.value["encrypted"]))
        except InvalidToken:
            logger.warning(
                "A connection to %s was saved with another encryption key, so it is not used. "
                "Give every worker the same %s, or connect again.",
                account.name,
                KEY_VARIABLE,
            )
            return None
        return record if owner == _owner(user, account) else None

    def put(self, user: str, account: Account, record: Record) -> None:
        encrypted = self._cipher.encrypt(json.dumps([_owner(user, account), record]).encode())
        value = {"encrypted": encrypted.decode()}
        self._memory.store.put(self._namespace(user), account.name, value, index=False)

    def names(self, user: str) -> list[str]:
        own = self._namespace(user)
        items = self._memory.store.search(own, limit=EVERYTHING)
        return [item.key for item in items if item.namespace == own]

    def delete(self, user: str, name: str) -> None:
        self._memory.store.delete(self._namespace(user), name)

    @contextmanager
    def locked(self, user: str, name: str) -> Iterator[None]:
        """Keeps out every other thread and worker that would change this record."""
        deadline = time.monotonic() + LOCK_SECONDS
        with closing(self._memory.locks.join(json.dumps([self._kind, user, name]))) as ticket:
            while not ticket.try_enter():
                if time.monotonic() > deadline:
                    raise AccountError(f"The connection to {name} is busy. Try again.")
                time.sleep(POLL_SECONDS)
            yield

    def _namespace(self, user: str) -> tuple[str, ...]:
        check_name("user name", user)
        return namespace(self._kind, user)

    @cached_property
    def _cipher(self) -> "Fernet":
        from cryptography.fernet import Fernet

        key = environment().get(KEY_VARIABLE, "").strip() or _generated_key()
        if len(key) < MIN_KEY_CHARACTERS:
            raise AccountError(
                f"{KEY_VARIABLE} has {len(key)} characters. Use at least {MIN_KEY_CHARACTERS} "
                "random ones, such as the output of `openssl rand -hex 32`."
            )
        return Fernet(base64.urlsafe_b64encode(hashlib.sha256(key.encode()).digest()))


def _owner(user: str, account: Account) -> list[str]:
    """Encrypted with the record, so that it serves no other user and no other service."""
    return [user, account.name, account.kind, account.address]


def _generated_key() -> str:
    file = settings().home / "encryption.key"
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(f"{file}.lock"):
        file.touch(mode=0o600)
        if not file.stat().st_size:
            file.write_text(secrets.token_hex(32), "ascii")
        return file.read_text("ascii").strip()
