"""Tokens, with which a program acts for an account. Only their hashes are stored."""

import secrets
from datetime import UTC, datetime
from hashlib import sha256
from typing import NamedTuple

from webchat.account_tables import AccountTables


class TokenInfo(NamedTuple):
    id: str
    made: str
    label: str


class Tokens:
    def __init__(self, tables: AccountTables) -> None:
        self._run = tables.run

    def make(self, account_id: str, label: str = "") -> str:
        """It starts with its id, so that a leaked one shows what to revoke."""
        token_id = secrets.token_hex(4)
        token = f"sg-{token_id}-{secrets.token_urlsafe(32)}"
        self._run(
            "INSERT INTO web_tokens VALUES (:hash, :id, :account, :label, :made)",
            hash=sha256(token.encode()).hexdigest(),
            id=token_id,
            account=account_id,
            label=label,
            made=datetime.now(UTC).date().isoformat(),
        )
        return token

    def of(self, account_id: str) -> list[TokenInfo]:
        query = "SELECT id, made, label FROM web_tokens WHERE account_id = :id ORDER BY made, id"
        return [TokenInfo(*row) for row in self._run(query, id=account_id)]

    def revoke(self, token_or_id: str) -> bool:
        token_id = token_or_id.removeprefix("sg-").partition("-")[0]
        return bool(self._run("DELETE FROM web_tokens WHERE id = :id RETURNING id", id=token_id))

    def holder(self, token: str) -> tuple[str, str] | None:
        """The account's id and name."""
        rows = self._run(
            "SELECT web_accounts.id, name FROM web_accounts "
            "JOIN web_tokens ON account_id = web_accounts.id WHERE token_hash = :hash",
            hash=sha256(token.encode()).hexdigest(),
        )
        return rows[0] if rows else None
