"""Download files from Hugging Face: resumable, checked, and whole or not there at all."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import httpx2
from huggingface_hub import get_hf_file_metadata, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError

from skillgraph.models.errors import ModelError


@dataclass(frozen=True)
class RemoteFile:
    name: str
    url: str
    size: int
    etag: str


def look_up(repository: str, name: str) -> RemoteFile | None:
    """Describe a file on the hub, or return None if the hub does not serve it."""
    url = hf_hub_url(repository, name)
    try:
        found = get_hf_file_metadata(url, timeout=30)
    except HfHubHTTPError:
        return None
    except (httpx2.HTTPError, OSError) as error:
        raise ModelError(
            "Cannot reach huggingface.co to download the model. Check the connection and try "
            "again, or set SKILLGRAPH_GGUF to a model file that you already have."
        ) from error
    return RemoteFile(name, url, found.size or 0, found.etag or "")


def _append(file: RemoteFile, part: Path, advance: Callable[[int], None]) -> None:
    done = part.stat().st_size
    headers = {"Range": f"bytes={done}-"} if done else {}
    with httpx2.stream("GET", file.url, headers=headers, follow_redirects=True, timeout=60) as got:
        got.raise_for_status()
        if got.status_code != httpx2.codes.PARTIAL_CONTENT:
            done = 0
        with part.open("ab" if done else "wb") as output:
            for block in got.iter_bytes():
                done += output.write(block)
                advance(done)


def _is_intact(file: RemoteFile, part: Path) -> bool:
    if part.stat().st_size != file.size:
        return False
    # Only large files have their SHA-256 as an ETag.
    if not re.fullmatch(r"[0-9a-f]{64}", file.etag):
        return True
    with part.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest() == file.etag


def download(file: RemoteFile, folder: Path, advance: Callable[[int], None]) -> Path:
    """Fetch `file` into `folder`, going on from an earlier try, and report the bytes held."""
    target, part = folder / file.name, folder / f"{file.name}.part"
    if target.exists():
        return target
    part.touch()
    try:
        if part.stat().st_size < file.size:
            _append(file, part, advance)
    except httpx2.HTTPError as error:
        raise ModelError(
            f"The download of {file.name} broke off ({type(error).__name__}). "
            "Run `skillgraph model fetch` to go on from where it stopped."
        ) from error
    if not _is_intact(file, part):
        part.unlink()
        raise ModelError(f"{file.name} arrived damaged. Run `skillgraph model fetch` again.")
    return part.replace(target)
