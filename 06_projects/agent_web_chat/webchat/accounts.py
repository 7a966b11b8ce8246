"""Accounts, sessions and limits on guessing. All of it is in the database, so workers share it."""

import re
import secrets
import threading
import time
import unicodedata
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy.exc import IntegrityError

from skillgraph import SkillgraphError
from skillgraph.settings import settings
from webchat.account_tables import AccountTables
from webchat.quotas import Quotas
from webchat.tokens import Tokens

NAME = re.compile(r"[\w.@+-]{1,64}")
PASSWORD_LENGTHS = range(10, 257)
SESSION_SECONDS = 30 * 24 * 3600
ATTEMPT_SECONDS = 15 * 60
# The low limit is for a name from one address, so that one stranger cannot lock its owner out.
MAX_ATTEMPTS = {
    "name = :name AND address = :address": 5,
    "name = :name": 25,
    "address = :address": 25,
}


class AccountError(SkillgraphError):
    """A name or password that cannot be used."""


class TooManyAttempts(AccountError):
    pass


@dataclass(frozen=True)
class Account:
    """Data is stored under the random `id`, so a name given out again inherits nothing."""

    id: str
    name: str


class Accounts:
    def __init__(self, place: Path | str) -> None:
        tables = AccountTables(place)
        self._run = tables.run
        self.tokens, self.quotas = Tokens(tables), Quotas(tables)
        self._hasher = PasswordHasher()
        self._few_at_once = threading.Semaphore(4)  # each hash takes 64 MB
        self._decoy_hash = self._hasher.hash(secrets.token_hex())

    @classmethod
    def from_settings(cls) -> "Accounts":
        config = settings()
        scheme, _, rest = (config.database_url or "").partition("://")
        on_postgres = rest and scheme.lower().startswith("postgres")
        return cls(f"postgresql://{rest}" if on_postgres else config.home / "accounts.db")

    def everyone(self) -> list[Account]:
        return [
            Account(*row) for row in self._run("SELECT id, name FROM web_accounts ORDER BY name")
        ]

    def add(self, name: str, password: str) -> Account:
        account = Account(uuid4().hex, _canonical(name))
        if not NAME.fullmatch(account.name):
            raise AccountError(f"{name!r} cannot be a name. Use 1 to 64 letters, digits or . @ + -")
        try:
            self._run(
                "INSERT INTO web_accounts VALUES (:id, :name, :hash)",
                id=account.id,
                name=account.name,
                hash=self._hash(password),
            )
        except IntegrityError:
            raise AccountError(f"There is an account {account.name!r} already.") from None
        return account

    def set_password(self, name: str, password: str) -> None:
        """Change a password, and sign its account out everywhere."""
        account_id = self.id_of(name)
        self._store_password(account_id, password)
        self._run("DELETE FROM web_sessions WHERE account_id = :id", id=account_id)

    def remove(self, name: str) -> None:
        account_id = self.id_of(name)
        self._run("DELETE FROM web_accounts WHERE id = :id", id=account_id)
        for table in ("web_sessions", "web_tokens", "web_quotas", "web_usage"):
            self._run(f"DELETE FROM {table} WHERE account_id = :id", id=account_id)

    def sign_in(self, name: str, password: str, address: str) -> str:
        """Check a password, and return the token of a new session."""
        name = _canonical(name)
        name = name if NAME.fullmatch(name) else ""
        self._count_attempt(name, address)
        rows = self._run("SELECT id, password_hash FROM web_accounts WHERE name = :name", name=name)
        # An unknown name costs a hash too, so the time taken does not say which names exist.
        account_id, stored = rows[0] if rows else (None, self._decoy_hash)
        if not self._matches(stored, password) or account_id is None:
            raise AccountError("Wrong name or password.")
        if self._hasher.check_needs_rehash(stored):
            self._store_password(account_id, password)
        token, now = secrets.token_urlsafe(32), int(time.time())
        self._run(
            "DELETE FROM web_attempts WHERE name = :name AND address = :address",
            name=name,
            address=address,
        )
        self._run("DELETE FROM web_sessions WHERE expires < :now", now=now)
        self._run(
            "INSERT INTO web_sessions VALUES (:token, :id, :expires)",
            token=_digest(token),
            id=account_id,
            expires=now + SESSION_SECONDS,
        )
        return token

    def signed_in(self, token: str) -> Account | None:
        rows = self._run(
            "SELECT id, name FROM web_accounts JOIN web_sessions ON account_id = id "
            "WHERE token_hash = :token AND expires > :now",
            token=_digest(token),
            now=int(time.time()),
        )
        return Account(*rows[0]) if rows else None

    def holder_of(self, token: str) -> Account | None:
        row = self.tokens.holder(token)
        return Account(*row) if row else None

    def sign_out(self, token: str) -> None:
        self._run("DELETE FROM web_sessions WHERE token_hash = :token", token=_digest(token))

    def _count_attempt(self, name: str, address: str) -> None:
        # Written before it is counted, so that guesses sent all at once see each other.
        now = int(time.time())
        attempt = {"id": uuid4().hex, "name": name, "address": address, "at": now}
        self._run("DELETE FROM web_attempts WHERE at < :start", start=now - ATTEMPT_SECONDS)
        self._run("INSERT INTO web_attempts VALUES (:id, :name, :address, :at)", **attempt)
        for condition, limit in MAX_ATTEMPTS.items():
            [(count,)] = self._run(
                f"SELECT count(*) FROM web_attempts WHERE {condition}", **attempt
            )
            if count > limit:
                self._run("DELETE FROM web_attempts WHERE id = :id", **attempt)
                raise TooManyAttempts(
                    f"Too many wrong passwords. Try again in {ATTEMPT_SECONDS // 60} minutes."
                )

    def id_of(self, name: str) -> str:
        rows = self._run("SELECT id FROM web_accounts WHERE name = :name", name=_canonical(name))
        if not rows:
            raise AccountError(f"There is no account {name!r}. `python users.py list` shows them.")
        return str(rows[0][0])

    def _store_password(self, account_id: str, password: str) -> None:
        self._run(
            "UPDATE web_accounts SET password_hash = :hash WHERE id = :id",
            hash=self._hash(password),
            id=account_id,
        )

    def _hash(self, password: str) -> str:
        if len(password) not in PASSWORD_LENGTHS:
            raise AccountError(
                f"The password has {len(password)} characters. "
                f"Use {PASSWORD_LENGTHS[0]} to {PASSWORD_LENGTHS[-1]}."
            )
        with self._few_at_once:
            return self._hasher.hash(unicodedata.normalize("NFC", password))

    def _matches(self, stored: str, password: str) -> bool:
        with self._few_at_once:
            try:
                return self._hasher.verify(stored, unicodedata.normalize("NFC", password))
            except VerificationError:
                return False


def _canonical(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().casefold()


def _digest(token: str) -> str:
    """Only this is stored, so a copy of the database signs nobody in."""
    return sha256(token.encode()).hexdigest()
