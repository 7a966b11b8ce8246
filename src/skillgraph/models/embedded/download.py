"""Download model files from Hugging Face, with progress and errors that say what to do."""

import hashlib
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import httpx2
from huggingface_hub import (
    HfFileMetadata,
    constants,
    get_hf_file_metadata,
    hf_hub_download,
    hf_hub_url,
)
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError

from skillgraph.models.errors import ModelError

GB = 1e9
_SHA256_LENGTH = 64


class NotServed(ModelError):
    """The hub has no such file, or will not give it to this user."""


def download(
    repository: str,
    names: Sequence[str],
    folder: Path,
    advance: Callable[[int, int], None],
    extra_bytes: float = 0,
) -> None:
    """Fetch files into `folder`, if it has room for them and for `extra_bytes` more."""
    files = {name: _look_up(repository, name) for name in names}
    done, total = 0, sum(file.size or 0 for file in files.values())
    _check_disk(folder, total + extra_bytes)

    def update(count: int) -> None:
        nonlocal done
        done += count
        advance(done, total)

    @contextmanager
    def bar(**_: object) -> Iterator[Any]:
        yield SimpleNamespace(update=update)

    # Xet's transfer runs in native code, which `advance` could not stop by raising an exception.
    constants.HF_HUB_DISABLE_XET = True
    for name, file in files.items():
        try:
            hf_hub_download(repository, name, local_dir=folder, tqdm_class=bar)  # type: ignore[call-overload]
        except (httpx2.HTTPError, LocalEntryNotFoundError) as error:
            raise ModelError(
                f"The download of {name} broke off. Run `skillgraph model fetch` again."
            ) from error
        _check_digest(folder / name, file.etag or "")


def _look_up(repository: str, name: str) -> HfFileMetadata:
    try:
        return get_hf_file_metadata(hf_hub_url(repository, name), timeout=30)
    except HfHubHTTPError as error:
        raise NotServed(
            f"huggingface.co does not serve {repository}/{name}. Check the name. If it needs a "
            "login, run `hf auth login`. Or set SKILLGRAPH_GGUF to a model file that you have."
        ) from error
    except (httpx2.HTTPError, OSError) as error:
        raise ModelError(
            "Cannot reach huggingface.co to download the model. Check the connection and try "
            "again, or set SKILLGRAPH_GGUF to a model file that you already have."
        ) from error


def _check_disk(folder: Path, needed: float) -> None:
    """The library only warns of a full disk, and then downloads until it fails."""
    fetched = sum(file.stat().st_size for file in folder.iterdir() if file.is_file())
    if (room := shutil.disk_usage(folder).free + fetched) < needed:
        raise ModelError(
            f"Fetching the model needs {needed / GB:.1f} GB in {folder.parent}, which has "
            f"{room / GB:.1f} GB free. Make room, or set SKILLGRAPH_CACHE to another disk."
        )


def _check_digest(path: Path, etag: str) -> None:
    """The library checks only the size. A large file's ETag is its SHA-256."""
    if len(etag) == _SHA256_LENGTH:
        with path.open("rb") as content:
            is_intact = hashlib.file_digest(content, "sha256").hexdigest() == etag
        if not is_intact:
            path.unlink()
            raise ModelError(f"{path.name} arrived damaged. Run `skillgraph model fetch` again.")
