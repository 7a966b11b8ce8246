"""A file's tables in the form that SQLite loads at once, kept so that it is parsed only once."""

import hashlib
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from cachetools import LRUCache, cached

from skillgraph.files.tables.columns import Column
from skillgraph.files.tables.layout import SPREADSHEETS, Table, read_tables
from skillgraph.files.tables.sheet import Row
from skillgraph.services.base import shorten

_KEPT_BYTES = 300_000_000
_VALUES_LISTED = 8
_TABLE_CHARACTERS = 1_500


@dataclass(frozen=True)
class Loaded:
    name: str
    fields: str
    content: bytes
    description: str
    cautions: dict[str, Sequence[str]]
    """For each column, and under "" for the whole table."""
    totals: "Loaded | None" = None

    def create(self, database: sqlite3.Connection, name: str, with_rows: bool) -> None:
        database.execute(f'CREATE TABLE "{name}" ({self.fields})')
        if with_rows:
            database.execute("ATTACH ':memory:' AS saved")
            database.deserialize(self.content, name="saved")
            database.execute(f'INSERT INTO main."{name}" SELECT * FROM saved.data')
            database.commit()
            database.execute("DETACH saved")


def load(name: str, data: bytes) -> list[Loaded]:
    return load_by_digest(name, hashlib.sha256(data).hexdigest(), lambda _: data)


def _size(tables: list[Loaded]) -> int:
    return sum(len(table.content) for table in tables)


@cached(
    LRUCache(_KEPT_BYTES, getsizeof=_size),
    key=lambda name, digest, read: (digest, name.lower().endswith(SPREADSHEETS)),
    condition=threading.Condition(),
)
def load_by_digest(name: str, digest: str, read: Callable[[str], bytes]) -> list[Loaded]:
    """`read` fetches the file, and is called only if its tables are no longer in memory."""
    return [_loaded(table) for table in read_tables(read(name), name)]


def _loaded(table: Table) -> Loaded:
    # Always REAL, or SQL would round 7 / 2 down.
    fields = ", ".join(
        f'"{key}" {"REAL" if column.type == "number" else "TEXT COLLATE NOCASE"}'
        for key, column in table.columns.items()
    )
    rows = table.rows
    cautions: dict[str, Sequence[str]] = {
        key: [f"The column {key} {caution}." for caution in column.cautions]
        for key, column in table.columns.items()
    }
    lines = [f"{key}: {_described(column)}" for key, column in table.columns.items()]
    if sum(map(len, lines)) > _TABLE_CHARACTERS:
        lines = [", ".join(table.columns)]
    description = "\n- ".join([f"has {len(rows)} rows and:", *lines])
    loaded = Loaded(table.name, fields, _saved(fields, rows), description, cautions)
    totals = replace(loaded, content=_saved(fields, table.totals)) if table.totals else None
    return replace(loaded, cautions={"": table.cautions, **cautions}, totals=totals)


def _saved(fields: str, rows: Sequence[Row]) -> bytes:
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(f"CREATE TABLE data ({fields})")
        if rows:
            database.executemany(f"INSERT INTO data VALUES ({', '.join('?' * len(rows[0]))})", rows)
        database.commit()
        return database.serialize()


def _described(column: Column) -> str:
    """With values, since a model guesses how they are spelt."""
    values = [value for value in dict.fromkeys(column.values) if value is not None]
    if not values:
        return "empty"
    if column.type == "number":
        return f"number, in {column.unit}" if column.unit else "number"
    if column.type == "date":
        return f"{'date' if '-' in values[0] else 'time'}, '{min(values)}' to '{max(values)}'"
    shown = values if len(values) <= _VALUES_LISTED else values[:2]
    listed = ", ".join(repr(shorten(value, 30)) for value in shown)
    return f"{'one of' if shown is values else 'text such as'} {listed}"
