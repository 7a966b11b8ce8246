"""Where accounts are kept: in Postgres when DATABASE_URL names one, else in a SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, text
from sqlalchemy.exc import DBAPIError, IntegrityError

from skillgraph import SkillgraphError

FORMAT_VERSION = 1
SETUP_LOCK = 7_340_021  # any number that no other user of the database locks
TABLES = (
    "web_accounts (id TEXT PRIMARY KEY, name TEXT NOT NULL UNIQUE, password_hash TEXT NOT NULL)",
    "web_sessions (token_hash TEXT PRIMARY KEY, account_id TEXT NOT NULL, expires BIGINT NOT NULL)",
    "web_attempts (id TEXT PRIMARY KEY, name TEXT NOT NULL, address TEXT NOT NULL, at BIGINT)",
    "web_tokens (token_hash TEXT PRIMARY KEY, id TEXT NOT NULL UNIQUE, account_id TEXT NOT NULL,"
    " label TEXT NOT NULL, made TEXT NOT NULL)",
    "web_quotas (account_id TEXT PRIMARY KEY, messages BIGINT NOT NULL)",
    "web_usage (account_id TEXT, day TEXT, messages INT NOT NULL, PRIMARY KEY (account_id, day))",
)


class AccountStorageError(SkillgraphError):
    """The accounts' database cannot be used."""


class AccountTables:
    def __init__(self, place: Path | str) -> None:
        if isinstance(place, Path):
            place.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not place.exists():
                place.touch(mode=0o600)
            self._name = str(place)
            url = URL.create("sqlite", database=str(place))
            self._engine = create_engine(url, connect_args={"timeout": 30})
        else:
            import psycopg

            self._name = "DATABASE_URL"  # the URL itself may hold a password
            self._engine = create_engine(
                "postgresql+psycopg://", creator=lambda: psycopg.connect(place), pool_pre_ping=True
            )
        self._set_up()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except IntegrityError:
            raise
        except DBAPIError as error:
            raise AccountStorageError(
                f"The accounts in {self._name} cannot be used: {error.orig}. Nothing was changed."
            ) from error

    def run(self, statement: str, /, **values: Any) -> list[Any]:
        with self.transaction() as database:
            result = database.execute(text(statement), values)
            return list(result) if result.returns_rows else []

    def _set_up(self) -> None:
        with self.transaction() as database:
            if database.dialect.name == "postgresql":  # workers start together
                database.execute(text(f"SELECT pg_advisory_xact_lock({SETUP_LOCK})"))
            database.execute(
                text("CREATE TABLE IF NOT EXISTS web_format (version INT PRIMARY KEY)")
            )
            version = database.scalar(text("SELECT max(version) FROM web_format"))
            if version is not None and version > FORMAT_VERSION:
                raise AccountStorageError(
                    f"The accounts in {self._name} have format {version}, and this code reads "
                    f"format {FORMAT_VERSION}. Use the newer code that wrote them."
                )
            for table in TABLES:
                database.execute(text(f"CREATE TABLE IF NOT EXISTS {table}"))
            database.execute(
                text(f"INSERT INTO web_format VALUES ({FORMAT_VERSION}) ON CONFLICT DO NOTHING")
            )
