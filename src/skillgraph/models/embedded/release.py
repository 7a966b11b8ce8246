"""llama.cpp's own build, which holds code for every x86 and Arm CPU, and for GPUs by Vulkan."""

import platform
import shutil
import sys
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx2

from skillgraph.models.embedded.download import RemoteFile, download
from skillgraph.models.errors import ModelError
from skillgraph.settings import settings

TAG = "b11549"  # the version inside the pinned xllamacpp, so that both behave alike
_CHIPS = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "arm64": "arm64"}
# On macOS, the wheel uses Metal already.
_ARCHIVES = {"linux": "ubuntu-vulkan-{}.tar.gz", "win32": "win-vulkan-{}.zip"}


def archive_name() -> str | None:
    archive, chip = _ARCHIVES.get(sys.platform), _CHIPS.get(platform.machine().lower())
    return f"llama-{TAG}-bin-{archive.format(chip)}" if archive and chip else None


def _look_up(name: str) -> RemoteFile | None:
    url = f"{settings().engine_releases}/tags/{TAG}"
    release = httpx2.get(url, timeout=5, follow_redirects=True).raise_for_status().json()
    for asset in release["assets"]:
        method, _, digest = (asset.get("digest") or "").partition(":")
        # It is a program, so it is never taken unchecked.
        if asset["name"] == name and method == "sha256" and len(digest) == 64:
            return RemoteFile(name, asset["browser_download_url"], asset["size"], digest.lower())
    return None


def _install(file: RemoteFile, folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        archive, unpacked = download(file, Path(scratch), lambda _: None), Path(scratch, "unpacked")
        if archive.suffix == ".gz" and hasattr(tarfile, "data_filter"):  # since Python 3.11.4
            shutil.unpack_archive(archive, unpacked, filter="data")
        else:
            shutil.unpack_archive(archive, unpacked)
        unpacked.replace(folder)


def official_build() -> Path | None:
    """Its `llama-server`, downloaded if need be. None if it cannot be had: the wheel will do."""
    folder, name = settings().cache_dir / "engines" / TAG, archive_name()
    with suppress(httpx2.HTTPError, ModelError, OSError, tarfile.TarError, LookupError, ValueError):
        if name and not folder.is_dir() and (file := _look_up(name)):
            _install(file, folder)
    return next(
        folder.rglob("llama-server.exe" if sys.platform == "win32" else "llama-server"), None
    )
