"""How many messages an account may send in a day, by any route and through any worker."""

from datetime import UTC, datetime

from skillgraph.settings import settings
from webchat.account_tables import AccountTables


def today() -> str:
    return datetime.now(UTC).date().isoformat()


class Quotas:
    def __init__(self, tables: AccountTables) -> None:
        self._run = tables.run
        self._default = settings().daily_messages

    def limit(self, account_id: str) -> int | None:
        rows = self._run("SELECT messages FROM web_quotas WHERE account_id = :id", id=account_id)
        return rows[0][0] if rows else self._default

    def set_limit(self, account_id: str, messages: int | None) -> None:
        """None goes back to SKILLGRAPH_DAILY_MESSAGES."""
        if messages is None:
            self._run("DELETE FROM web_quotas WHERE account_id = :id", id=account_id)
            return
        self._run(
            "INSERT INTO web_quotas VALUES (:id, :messages) "
            "ON CONFLICT (account_id) DO UPDATE SET messages = :messages",
            id=account_id,
            messages=messages,
        )

    def used(self, account_id: str) -> int:
        query = "SELECT messages FROM web_usage WHERE account_id = :id AND day = :day"
        return sum(messages for (messages,) in self._run(query, id=account_id, day=today()))

    def spend(self, account_id: str) -> bool:
        """Count a message, unless none is left. One statement does both, so no race is won."""
        limit = self.limit(account_id)
        return limit != 0 and bool(
            self._run(
                "INSERT INTO web_usage VALUES (:id, :day, 1) ON CONFLICT (account_id, day) "
                "DO UPDATE SET messages = web_usage.messages + 1 "
                "WHERE web_usage.messages < :limit RETURNING messages",
                id=account_id,
                day=today(),
                limit=limit or 2**62,
            )
        )

    def refund(self, account_id: str) -> None:
        self._run(
            "UPDATE web_usage SET messages = messages - 1 "
            "WHERE account_id = :id AND day = :day AND messages > 0",
            id=account_id,
            day=today(),
        )
