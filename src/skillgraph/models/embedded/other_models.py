"""Fetch any GGUF file from Hugging Face by its name."""

import re
import shutil
from functools import partial
from pathlib import Path, PurePosixPath

import httpx2
from huggingface_hub import list_repo_files
from huggingface_hub.errors import HfHubHTTPError

from skillgraph.models.embedded import weights
from skillgraph.models.embedded.download import download
from skillgraph.models.embedded.server import running_server, stop_server
from skillgraph.models.errors import ModelError
from skillgraph.settings import settings

_NAME = re.compile(
    r"(?:(?:https://)?(?:huggingface|hf)\.co/)?(?P<repository>\w[\w.-]*/\w[\w.-]*)"
    r"(?::(?P<quant>[\w.-]+)|/(?:(?:blob|resolve)/main/)?(?P<file>(?:\w[\w.+-]*/)*\w[\w.+-]*\.gguf)|/)?",
    re.ASCII,
)
_PART = re.compile(r"-\d{5}-of-\d{5}\.gguf$")
_USUAL_QUANTS = ("Q8_0", "Q4_K_M")  # small models call tools better at 8 bits


def _parsed(name: str) -> re.Match[str]:
    if found := _NAME.fullmatch(name.strip()):
        return found
    raise ModelError(
        f"{name!r} is not a model's name on Hugging Face. Write it like owner/repo, "
        "owner/repo:Q8_0 or owner/repo/file.gguf."
    )


def _folder(repository: str) -> Path:
    return settings().cache_dir / "models" / repository.replace("/", "--")


def _choose_file(repository: str, quant: str | None) -> str:
    try:
        names = sorted(list_repo_files(repository), key=len)
    except (HfHubHTTPError, httpx2.HTTPError, OSError, ValueError) as error:
        raise ModelError(
            f"huggingface.co does not list {repository}. Check the name and the connection."
        ) from error
    # An mmproj file is the part of a model that sees pictures.
    files = [name for name in names if name.endswith(".gguf") and "mmproj" not in name.lower()]
    if not files:
        raise ModelError(
            f"{repository} has no GGUF file. Look for a copy whose name ends in -GGUF."
        )
    for wanted in [quant] if quant else _USUAL_QUANTS:
        for file in files:
            if re.search(rf"(^|[-._/]){re.escape(wanted)}[-.]", file, re.IGNORECASE):
                return file
    if len(files) == 1 and not quant:
        return files[0]
    raise ModelError(
        f"{repository} has no {quant or ' or '.join(_USUAL_QUANTS)} file. "
        f"Name one of these, as {repository}/FILE: {', '.join(files[:20])}."
    )


def fetch_other(name: str, progress: weights.OnProgress) -> Path:
    """Download `owner/repo`, `owner/repo:quant` or `owner/repo/file.gguf`, unless it is here."""
    parts = _parsed(name)
    repository = parts["repository"]
    file_name = parts["file"] or _choose_file(repository, parts["quant"])
    if _PART.search(file_name):
        raise ModelError(f"{file_name} is one of several parts. Choose a model that is one file.")
    path = _folder(repository) / PurePosixPath(file_name).name

    def build(folder: Path) -> Path:
        download(repository, [file_name], folder, partial(progress, "Downloading"))
        return folder / file_name

    return weights.install(path, build)


def remove_other(name: str) -> int:
    """Delete all that was fetched from a repository. Returns the bytes freed."""
    folder = _folder(_parsed(name)["repository"])
    if not folder.is_dir():
        raise ModelError(f"Nothing has been fetched from {name}. Check the name.")
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    if (running := running_server()) and Path(running.gguf).parent == folder:
        stop_server()
    shutil.rmtree(folder)
    return size
