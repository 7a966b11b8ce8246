"""`Connections`: what an application calls to connect its users' accounts."""

import logging
import math
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, Protocol
from urllib.parse import parse_qsl, urlsplit

from skillgraph.connections.account import Account, AccountError, NotConnected
from skillgraph.connections.vault import Record, Vault
from skillgraph.errors import SkillgraphError
from skillgraph.memory import Memory

SIGN_IN_SECONDS = 900
REFRESH_MARGIN_SECONDS = 30
MAX_KEY_CHARACTERS = 8_000

logger = logging.getLogger(__name__)


class _Skill(Protocol):
    @property
    def account(self) -> Account | None: ...


@dataclass(frozen=True)
class Connection:
    """One line of a user's list of accounts. It holds no secret."""

    name: str
    kind: Literal["key", "oauth"]
    connected: bool


class Connections:
    """Each user's credentials for the `skills` that have a `user-account`, kept in `memory`.

    An account is named after its skill. The methods block, so async code calls them in a thread.
    """

    def __init__(self, memory: Memory, skills: Iterable[_Skill] = ()) -> None:
        self._skills = skills
        self._credentials = Vault(memory, "connections")
        self._sign_ins = Vault(memory, "sign-ins")

    def list(self, user: str) -> list[Connection]:
        """Every account that the skills use, and whether this user has connected it."""
        return [
            Connection(name, account.kind, _is_usable(self._credentials.get(user, account)))
            for name, account in self._accounts().items()
        ]

    def set_key(self, user: str, name: str, key: str) -> None:
        """Connect an account whose kind is "key"."""
        account, key = self._account(name, "key"), key.strip()
        if not (0 < len(key) <= MAX_KEY_CHARACTERS and key.isprintable()):
            raise AccountError(
                f"The key for {name} must be one line of 1 to {MAX_KEY_CHARACTERS:,} characters. "
                "Copy it again."
            )
        self._credentials.put(user, account, {"key": key})

    def begin_sign_in(self, user: str, name: str, redirect_uri: str) -> str:
        """The URL to send the user's browser to. The service sends it back to `redirect_uri`."""
        from skillgraph.connections import oauth

        account = self._account(name, "oauth")
        url, begun = oauth.begin(account, redirect_uri)
        self._sign_ins.put(user, account, begun | {"until": time.time() + SIGN_IN_SECONDS})
        return url

    def finish_sign_in(self, user: str, callback_url: str) -> str:
        """Take the URL that the browser came back with, and return the account's name.

        Only the user who began a sign-in can finish it, and only once.
        """
        from skillgraph.connections import oauth

        answer = dict(parse_qsl(urlsplit(callback_url).query))
        for name, account in self._accounts().items():
            with self._credentials.locked(user, name):
                begun = self._sign_ins.get(user, account)
                if not begun or begun["state"] != answer.get("state"):
                    continue
                self._sign_ins.delete(user, name)
                if begun["until"] < time.time():
                    break
                if "code" not in answer:
                    cause = answer.get("error", "no code")[:60]
                    raise AccountError(f"The sign-in to {name} was not completed ({cause}).")
                self._credentials.put(user, account, oauth.finish(account, begun, answer["code"]))
                return name
        raise AccountError("This sign-in has expired, or was not begun by this user. Begin again.")

    def disconnect(self, user: str, name: str) -> None:
        """Delete the user's credential, and have the service revoke it where it offers that."""
        account = self._accounts().get(name)  # its skill may have been removed since
        with self._credentials.locked(user, name):
            record = self._credentials.get(user, account) if account else None
            self._credentials.delete(user, name)
            self._sign_ins.delete(user, name)
        if account and record and account.kind == "oauth":
            from skillgraph.connections import oauth

            try:
                oauth.revoke(account, record)
            except AccountError as error:
                logger.warning("A token was deleted, but could not be revoked. %s", error)

    def disconnect_all(self, user: str) -> None:
        """For a user who is deleted, so that nobody who takes their name gets their accounts."""
        for name in {*self._credentials.names(user), *self._sign_ins.names(user)}:
            self.disconnect(user, name)

    def credential(self, user: str, account: Account, refused: str | None = None) -> str:
        """For tools: the key or access token, refreshed if it is expiring or was just `refused`."""
        record = self._credentials.get(user, account)
        if record is None:
            raise NotConnected(f"The user's {account.name} account is not connected.")
        if _is_expiring(record) or record["key"] == refused:
            return self._refreshed(user, account, stale=record["key"])
        return str(record["key"])

    def _refreshed(self, user: str, account: Account, stale: str) -> str:
        """Many services take a refresh token only once, so workers must not race to use it."""
        with self._credentials.locked(user, account.name):
            record = self._credentials.get(user, account)
            if record and record["key"] != stale:  # another worker was first
                return str(record["key"])
            if not record or not record.get("refresh_token"):
                raise NotConnected(f"{account.name} no longer accepts the user's credential.")
            from skillgraph.connections import oauth

            try:
                record = oauth.refresh(account, record)
            except NotConnected:
                self._credentials.delete(user, account.name)
                raise
            self._credentials.put(user, account, record)
            return str(record["key"])

    def _accounts(self) -> dict[str, Account]:
        accounts = {}
        for skill in self._skills:
            with suppress(SkillgraphError):  # the skill reports its own faults
                if account := skill.account:
                    accounts[account.name] = account
        return accounts

    def _account(self, name: str, kind: str) -> Account:
        accounts = self._accounts()
        if name not in accounts:
            raise AccountError(
                f"No usable skill called {name!r} has a `user-account`. Those that do: "
                f"{', '.join(accounts) or 'none'}. `skillgraph skills check` shows any faults."
            )
        if accounts[name].kind != kind:
            way = "a key" if kind == "oauth" else "a sign-in"
            raise AccountError(f"{name} is connected with {way}.")
        return accounts[name]


def _is_usable(record: Record | None) -> bool:
    return record is not None and bool(record.get("refresh_token") or not _is_expiring(record))


def _is_expiring(record: Record) -> bool:
    return bool((record.get("expires_at") or math.inf) < time.time() + REFRESH_MARGIN_SECONDS)
