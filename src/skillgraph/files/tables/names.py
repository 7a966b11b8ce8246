"""Names for tables and columns."""

import re
import sqlite3
from collections.abc import Collection
from contextlib import closing
from functools import lru_cache
from itertools import count


def sql_name(text: str, otherwise: str, taken: Collection[str]) -> str:
    """A name that needs no quotes, which a small model forgets."""
    name = re.sub(r"\W+", "_", text.replace("%", " pct")).strip("_").lower()[:60] or otherwise
    if not name.isidentifier() or name.startswith("sqlite_"):
        name = f"{otherwise[0]}_{name}"
    if not _is_no_keyword(name):
        name += "_"
    names = (name if n == 1 else f"{name}_{n}" for n in count(1))
    return next(name for name in names if name not in taken)


@lru_cache(maxsize=1000)
def _is_no_keyword(name: str) -> bool:
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            [value] = database.execute(f'SELECT {name} FROM (SELECT 7 AS "{name}")').fetchone()
        except sqlite3.Error:
            return False
    return bool(value == 7)
