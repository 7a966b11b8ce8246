"""One turn at a time in each thread, across tasks, event loops and processes."""

import hashlib
import threading
from collections import deque
from pathlib import Path
from typing import Protocol

from filelock import BaseFileLock, FileLock, Timeout

POLL_SECONDS = 0.05


class ProcessLocks(Protocol):
    """Locks that other processes see, and that the death of their holder frees."""

    def try_lock(self, key: int) -> bool: ...

    def unlock(self, key: int) -> None: ...


class FileLocks:
    """The empty files stay: if one were deleted, two processes could each lock their own."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[int, BaseFileLock] = {}

    def try_lock(self, key: int) -> bool:
        lock = FileLock(self._folder / f"{key:x}.lock", thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return False
        self._held[key] = lock
        return True

    def unlock(self, key: int) -> None:
        self._held.pop(key).release()


class ThreadLocks:
    """A queue for each thread. Waiters poll, so a long queue holds no worker and no connection."""

    def __init__(self, shared: ProcessLocks | None) -> None:
        self.shared = shared
        self._queues: dict[int, deque[Ticket]] = {}
        self._guard = threading.Lock()

    def join(self, name: str) -> "Ticket":
        """Take the last place in the queue for `name`. The ticket must be closed."""
        ticket = Ticket(self, int.from_bytes(hashlib.sha256(name.encode()).digest()[:7]))
        with self._guard:
            self._queues.setdefault(ticket.key, deque()).append(ticket)
        return ticket

    def is_first(self, ticket: "Ticket") -> bool:
        with self._guard:
            return self._queues[ticket.key][0] is ticket

    def leave(self, ticket: "Ticket") -> None:
        with self._guard:
            self._queues[ticket.key].remove(ticket)
            if not self._queues[ticket.key]:
                del self._queues[ticket.key]


class Ticket:
    """A place in a thread's queue."""

    def __init__(self, locks: ThreadLocks, key: int) -> None:
        self.key = key
        self._locks = locks
        self._held = False

    def try_enter(self) -> bool:
        """Take the thread if it is this ticket's turn."""
        if not self._held and self._locks.is_first(self):
            self._held = self._locks.shared is None or self._locks.shared.try_lock(self.key)
        return self._held

    def close(self) -> None:
        try:
            if self._held and self._locks.shared:
                self._locks.shared.unlock(self.key)
        finally:
            self._locks.leave(self)
