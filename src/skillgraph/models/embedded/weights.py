"""Find, fetch and remove the local model's file."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from skillgraph.models.errors import ModelError, ModelNotFetched
from skillgraph.settings import settings

NAME = "SmolLM3-3B"
FILE = "SmolLM3-Q8_0.gguf"
READY_REPOSITORY = "ggml-org/SmolLM3-3B-GGUF"
SOURCE_REPOSITORY = "HuggingFaceTB/SmolLM3-3B"
SOURCE_FILES = (
    "config.json",
    "tokenizer.json",
    "model-00001-of-00002.safetensors",
    "model-00002-of-00002.safetensors",
)
GB = 1e9
FILE_BYTES = 3.3 * GB
MEMORY_BYTES = 4.5 * GB

OnProgress = Callable[[str, int, int], None]  # the stage, bytes done, bytes in all


def model_path() -> Path:
    config = settings()
    return config.gguf or config.cache_dir / "models" / FILE


def download_notice() -> str:
    """What a user should know before agreeing to the download."""
    return (
        f"The local model, {NAME} (Apache-2.0), is a {FILE_BYTES / GB:.1f} GB download from "
        "huggingface.co, or 6.2 GB if it has to be converted from the publisher's weights. "
        f"It runs on this computer, in about {MEMORY_BYTES / GB:.1f} GB of memory."
    )


def _check_memory() -> None:
    import psutil

    memory = psutil.virtual_memory()
    if memory.total < MEMORY_BYTES:
        raise ModelError(
            f"The local model needs {MEMORY_BYTES / GB:.1f} GB of memory, and this computer "
            f"has {memory.total / GB:.1f} GB. Use a hosted provider (see .env.example), or set "
            "SKILLGRAPH_GGUF to a smaller model."
        )
    if memory.available < MEMORY_BYTES:
        print(
            f"Only {memory.available / GB:.1f} GB of memory is free. Close other programs, "
            "or the local model will be slow.",
            file=sys.stderr,
        )


def _build(folder: Path, progress: OnProgress) -> Path:
    """Download the ready file, or else convert the publisher's weights."""
    from skillgraph.models.embedded.convert import convert
    from skillgraph.models.embedded.download import NotServed, download

    downloading = partial(progress, "Downloading")
    try:
        download(READY_REPOSITORY, [FILE], folder, downloading)
        return folder / FILE
    except NotServed:
        download(SOURCE_REPOSITORY, SOURCE_FILES, folder, downloading, extra_bytes=FILE_BYTES)
        convert(folder, draft := folder / "converted.part", partial(progress, "Converting"))
        return draft


def install(path: Path, build: Callable[[Path], Path]) -> Path:
    """`build` makes a file in the scratch folder that it is given. Only a whole one is `path`."""
    from filelock import FileLock

    unfinished = path.parent / "unfinished"
    try:
        with FileLock(path.parent / "fetch.lock"):
            if not path.is_file():
                unfinished.mkdir(exist_ok=True)
                build(unfinished).replace(path)
                shutil.rmtree(unfinished)
    except OSError as error:
        raise ModelError(
            f"Cannot write the model to {path.parent}: {error.strerror or error}. "
            "Set SKILLGRAPH_CACHE to a folder with room."
        ) from error
    return path


@contextmanager
def progress_bar() -> Iterator[OnProgress]:
    from tqdm import tqdm

    with tqdm(unit="B", unit_scale=True, mininterval=0.5, delay=0.1) as bar:

        def show(stage: str, done: int, total: int) -> None:
            if bar.desc != stage:
                bar.set_description_str(stage, refresh=False)
                bar.reset(total)
            bar.update(done - bar.n)

        yield show


def fetch_model(progress: OnProgress | None = None) -> Path:
    """Download the local model unless it is here already. Calling this is agreeing to it."""
    path = model_path()
    if path.is_file():
        return path
    if settings().gguf:
        raise ModelError(f"SKILLGRAPH_GGUF is {path}, which is not a file. Mend or unset it.")
    if progress is None:
        with progress_bar() as bar:
            return fetch_model(bar)
    _check_memory()
    return install(path, partial(_build, progress=progress))


def _user_agrees() -> bool:
    question = f"{download_notice()}\nDownload it now? [y/N] "
    # A kernel that cannot ask (under nbval, or behind a widget) raises NotImplementedError.
    with suppress(EOFError, NotImplementedError):
        if "ipykernel" in sys.modules:
            return input(question).strip().lower() in ("y", "yes")
        if sys.stdin and sys.stdin.isatty():
            print(question, end="", file=sys.stderr, flush=True)
            return input().strip().lower() in ("y", "yes")
    return False


def require_model(may_ask: bool) -> Path:
    """The model's file, fetched first if the user agrees."""
    config = settings()
    agreed = model_path().is_file() or config.gguf or config.replies == "live"
    if agreed or (may_ask and _user_agrees()):
        return fetch_model()
    raise ModelNotFetched(
        f"This request has no recorded reply, so it needs a live model. {download_notice()} "
        "Run `python start.py model fetch` (or `skillgraph model fetch`) to get it, "
        "or put a provider's key in .env."
    )


def remove_model() -> int:
    """Delete what `fetch_model` stored, never a user's own GGUF. Returns the bytes freed."""
    folder = settings().cache_dir / "models"
    ours = [folder / FILE, *(folder / "unfinished").rglob("*")]
    sizes = {file: file.stat().st_size for file in ours if file.is_file()}
    for file in sizes:
        file.unlink()
    return sum(sizes.values())
