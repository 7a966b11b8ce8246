"""Take conversations out of the prompt cache on disk, whether or not the server is running.

All of them go, since one thread's words may be in any prompt: a summary's, or another agent's.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock

from skillgraph.settings import settings

HEAD = "head-"  # starts the name of each file that holds a system message and tools, and no more


@contextmanager
def prompts_locked() -> Iterator[None]:
    """The server saves a prompt after its reply, which may be just as its thread is deleted."""
    with FileLock(settings().cache_dir / "server" / "prompts.lock"):
        yield


def forget_conversations() -> None:
    if (folder := settings().cache_dir / "server" / "prompts").is_dir():
        with prompts_locked():
            for file in folder.iterdir():
                if not file.name.startswith(HEAD):
                    file.unlink(missing_ok=True)
