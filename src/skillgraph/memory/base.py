"""What SQLite and Postgres memories have in common."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import cached_property, partial
from typing import Any, ParamSpec, Self, TypeVar
from urllib.parse import quote

from langchain_core.embeddings import Embeddings
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.store.base import BaseStore, GetOp, Item, Op, PutOp, Result, SearchOp

from skillgraph.errors import SkillgraphError
from skillgraph.memory.locks import ThreadLocks

FORMAT_VERSION = 1
EVERYTHING = 2**30  # a search limit: stores have no "all"
SAVED_METADATA = "__saved_metadata"  # in `configurable`: save only these names of the metadata
_CHECKPOINT_ADDRESS = ("thread_id", "checkpoint_ns", "checkpoint_id")
_EMBEDDING_NOTE = (("skillgraph",), "embedding_model")

P = ParamSpec("P")
T = TypeVar("T")

# Not the event loop's own workers, which a few slow tools can all take up.
_workers = ThreadPoolExecutor(4, thread_name_prefix="skillgraph-memory")


class StorageError(SkillgraphError):
    """The database cannot be used. The message names it, the cause and the fix."""


def namespace(kind: str, *names: str) -> tuple[str, ...]:
    """A store namespace such as `namespace("facts", user)`. Names may hold dots, unlike labels."""
    return (kind, *(quote(name, safe="").replace(".", "%2E") for name in names))


def check_format(database: str, version: int) -> None:
    if version > FORMAT_VERSION:
        raise StorageError(
            f"{database} was written by a newer Skillgraph (format {version}; this one reads up "
            f"to {FORMAT_VERSION}). It was left as it is. Upgrade Skillgraph to open it."
        )


async def in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Like `asyncio.to_thread`, but a cancellation waits for the work, so no write runs late."""
    work = asyncio.wrap_future(_workers.submit(partial(function, *args, **kwargs)))
    try:
        return await asyncio.shield(work)
    except asyncio.CancelledError:
        await asyncio.wait([work])
        raise


class Embedder:
    """The store's embedding model, loaded only when something is searched or indexed."""

    def __init__(self, given: Embeddings | None) -> None:
        self._given = given

    @cached_property
    def _model(self) -> Embeddings:
        from skillgraph.models.embedding import embeddings

        return self._given or embeddings()

    @property
    def name(self) -> str:
        return str(getattr(self._model, "name", type(self._model).__name__))

    def __call__(self, texts: Sequence[str]) -> list[list[float]]:
        return self._model.embed_documents(list(texts))


class ThreadedSaver(BaseCheckpointSaver[str]):
    """Gives a sync saver its async half, so that one object serves every thread and event loop.

    LangGraph's async savers are tied to the loop that made them, and refuse sync calls on it.
    """

    def put(self, config: RunnableConfig, *args: Any, **kwargs: Any) -> RunnableConfig:
        """LangGraph would save every text in `configurable`, which is where callers put tokens."""
        given, metadata = config["configurable"], config.get("metadata") or {}
        names = given.get(SAVED_METADATA, metadata)
        kept: RunnableConfig = {
            "configurable": {name: given[name] for name in _CHECKPOINT_ADDRESS if name in given},
            "metadata": {n: v for n, v in metadata.items() if n in names},
        }
        return super().put(kept, *args, **kwargs)

    def delete_thread(self, thread_id: str) -> None:
        from skillgraph.models.embedded.prompt_cache import forget_conversations

        forget_conversations()
        super().delete_thread(thread_id)

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await in_thread(self.get_tuple, config)

    async def alist(
        self, config: RunnableConfig | None, **options: Any
    ) -> AsyncIterator[CheckpointTuple]:
        for checkpoint in await in_thread(list, self.list(config, **options)):
            yield checkpoint

    async def aput(self, *args: Any, **kwargs: Any) -> RunnableConfig:
        return await in_thread(self.put, *args, **kwargs)

    async def aput_writes(self, *args: Any, **kwargs: Any) -> None:
        await in_thread(self.put_writes, *args, **kwargs)

    async def adelete_thread(self, thread_id: str) -> None:
        await in_thread(self.delete_thread, thread_id)

    async def aprune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        await in_thread(self.prune, thread_ids, strategy=strategy)

    async def aget_delta_channel_history(self, **options: Any) -> Any:
        return await in_thread(self.get_delta_channel_history, **options)


class GuardedStore(BaseStore):
    """Explains a store's failures, and never lets it mix the vectors of two embedding models."""

    database: str
    embedder: Embedder
    explained: Callable[[], AbstractContextManager[None]]

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        ops = list(ops)
        if any(map(_needs_vectors, ops)):
            self._check_embedding_model()
        return self._run(ops)

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await asyncio.to_thread(self.batch, ops)

    def reindex(self) -> int:
        self.embedder(["Fail now, if the model cannot load."])
        # Until the last step no model matches, so a half-finished run is noticed too.
        self._note_embedding_model("an unfinished reindex")
        items = [item for item in self.search((), limit=EVERYTHING) if "text" in item.value]
        for item in items:
            self._run([PutOp(item.namespace, item.key, item.value)])
        self._note_embedding_model(self.embedder.name)
        return len(items)

    def _run(self, ops: list[Op]) -> list[Result]:
        with self.explained():
            return super().batch(ops)  # type: ignore[safe-super]  # the SQLite or Postgres store

    def _note_embedding_model(self, name: str) -> None:
        self._run([PutOp(*_EMBEDDING_NOTE, {"name": name}, index=False)])

    def _check_embedding_model(self) -> None:
        (note,) = self._run([GetOp(*_EMBEDDING_NOTE)])
        if not isinstance(note, Item):
            self._note_embedding_model(self.embedder.name)
        elif note.value["name"] != self.embedder.name:
            raise StorageError(
                f"The memories in {self.database} were indexed by {note.value['name']}, but the "
                f"embedding model is now {self.embedder.name}. Go back to that model, or run "
                "`skillgraph threads reindex` to index them again."
            )


def _needs_vectors(op: Op) -> bool:
    if isinstance(op, PutOp):
        return op.value is not None and bool(op.index or (op.index is None and "text" in op.value))
    return isinstance(op, SearchOp) and bool(op.query)


class Memory(ABC):
    """An open database: `checkpointer` keeps threads, and `store` what outlives them.

    Both work in sync and async graphs. The store indexes the "text" field of its items.
    """

    checkpointer: BaseCheckpointSaver[str]
    store: GuardedStore
    locks: ThreadLocks

    def reindex(self) -> int:
        """Embed every item again with today's embedding model. Returns their number."""
        return self.store.reindex()

    @abstractmethod
    def erase_deleted(self) -> None:
        """Leave no copy of what was deleted in the database's files, if we can reach them."""

    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
