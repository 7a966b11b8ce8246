"""Vectors cached by content, so that a text is embedded once, however often it is indexed."""

import hashlib
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from skillgraph.settings import settings

Floats = NDArray[np.float32]

# About 150 MB of MiniLM vectors. The oldest go first.
_MAX_CACHED = 75_000


class Encoder(Protocol):
    """Turns texts into unit vectors. Encoders with one name must give the same vectors."""

    @property
    def name(self) -> str: ...

    def vectors(self, texts: Sequence[str]) -> Floats: ...


def default_encoder() -> Encoder:
    from skillgraph.models.embedding import embeddings

    return embeddings()


def cached_vectors(encoder: Encoder, texts: Sequence[str]) -> Floats:
    """One row a text. The cache holds hashes and vectors, never the texts."""
    keys = {text: _key(encoder.name, text) for text in texts}
    found = _read(list(keys.values()))
    if missing := [text for text, key in keys.items() if key not in found]:
        vectors = np.asarray(encoder.vectors(missing), dtype=np.float32)
        new = {keys[text]: row.tobytes() for text, row in zip(missing, vectors, strict=True)}
        _write(new)
        found |= new
    return np.stack([np.frombuffer(found[keys[text]], dtype=np.float32) for text in texts])


def unit(vectors: Floats) -> Floats:
    """The vector, or each row, scaled to a length of 1."""
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-9)
    return scaled


def _key(encoder_name: str, text: str) -> bytes:
    return hashlib.sha256(f"{encoder_name}\0{text}".encode(errors="replace")).digest()


def _read(keys: Sequence[bytes]) -> dict[bytes, bytes]:
    found: dict[bytes, bytes] = {}
    # A cache that cannot be used costs time, nothing else.
    with suppress(sqlite3.Error, OSError), _database() as database:
        for key in keys:
            found.update(database.execute("SELECT key, vector FROM vectors WHERE key = ?", (key,)))
    return found


def _write(vectors: dict[bytes, bytes]) -> None:
    with suppress(sqlite3.Error, OSError), _database() as database:
        database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", vectors.items())
        database.execute(
            "DELETE FROM vectors WHERE rowid <= (SELECT max(rowid) FROM vectors) - ?",
            (_MAX_CACHED,),
        )


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    folder = settings().cache_dir
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / "vectors.sqlite3", timeout=10)) as database, database:
        database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB UNIQUE, vector BLOB)")
        database.execute("BEGIN")
        yield database
