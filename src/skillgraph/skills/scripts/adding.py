"""Copy published skills from a folder or a git repository. Nothing of theirs is run."""

import os
import re
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from skillgraph.skills.errors import SkillError
from skillgraph.skills.library import BUILTIN, SkillLibrary
from skillgraph.skills.loading.class_layout import SUFFIX
from skillgraph.skills.scripts.trust import ADDED, own_files
from skillgraph.support.processes import run_process

MAX_SKILL_BYTES = 50_000_000
CLONE_SECONDS = 300

_GIT_URL = re.compile(r"(https?|ssh|git|file)://.+|\w[\w.-]*@[\w.-]+:.+")
# As a browser shows a folder on GitHub or GitLab.
_PAGE = re.compile(r"(.+?)(?:/-)?/(?:tree|blob)/([^/]+)/?(.*?)(?:/?SKILL\.md)?/?")


def add_skills(source: str, into: Path, only: Collection[str] = ()) -> list[Path]:
    """Copy each SKILL.md skill of `source`, or those named, and return the new folders."""
    with _fetched(source) as (root, origin):
        library = SkillLibrary(untrusted=[root], only=only or None)
        folders = {skill.name: skill.path.parent for skill in library if skill.path}
        if not folders:
            cause = next((f" {problem.message}" for problem in library.problems), "")
            raise SkillError(f"{_shown(source)} holds no SKILL.md that loads.{cause}")
        copies = {
            _place(name, into): _files(name, root, folder) for name, folder in folders.items()
        }
        into.mkdir(parents=True, exist_ok=True)
        for (place, files), folder in zip(copies.items(), folders.values(), strict=True):
            # Made under a hidden name, so that no agent finds it before it is marked.
            with TemporaryDirectory(prefix=".", dir=into) as scratch:
                draft = Path(scratch, "skill")
                for file in files:
                    (copy := draft / file.relative_to(folder)).parent.mkdir(
                        parents=True, exist_ok=True
                    )
                    shutil.copyfile(file, copy)
                    if file.stat().st_mode & 0o100:  # one script may start another
                        copy.chmod(0o755)
                (draft / ADDED).write_text(f"{origin}\n", "utf-8")
                draft.rename(place)
    return list(copies)


def _place(name: str, into: Path) -> Path:
    if not re.fullmatch(r"\w[\w .-]{0,63}", name):
        raise SkillError(f"{name!r} cannot be a folder's name. Change `name` in its SKILL.md.")
    if (BUILTIN / f"{name}{SUFFIX}").exists():
        raise SkillError(f"{name!r} would replace a built-in skill. If so meant, copy it by hand.")
    if os.path.lexists(into / name):
        raise SkillError(
            f"{into / name} exists, so nothing was added. Remove it, or choose others with --only."
        )
    return into / name


def _files(name: str, root: Path, folder: Path) -> list[Path]:
    """A link could lead to any of the user's own files."""
    files = [file for file in own_files(folder) if file.is_file() and file.name != ADDED]
    if outside := [file for file in files if not file.resolve().is_relative_to(root.resolve())]:
        raise SkillError(f"{name!r} has a link that leads out of it: {outside[0].name}. Remove it.")
    if sum(file.stat().st_size for file in files) > MAX_SKILL_BYTES:
        raise SkillError(f"{name!r} is over {MAX_SKILL_BYTES:,} bytes. Name a narrower folder.")
    return files


@contextmanager
def _fetched(source: str) -> Iterator[tuple[Path, str]]:
    """The folder to look in, and where it came from."""
    if not _GIT_URL.fullmatch(source):
        folder = Path(source).expanduser()
        folder = folder.parent if folder.name.lower() == "skill.md" else folder
        if not folder.is_dir():
            raise SkillError(f"{source} is no folder, and no git URL. Give one or the other.")
        yield folder.absolute(), folder.resolve().name
        return
    page = _PAGE.fullmatch(source)
    url, branch, inside = page.groups() if page else (source, "", "")
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # A skill at the root with no `name` is called after its folder.
        clone = Path(scratch, re.split("[/:]", url.rstrip("/"))[-1].removesuffix(".git").strip("."))
        _git(
            source, "clone", "--depth=1", *([f"--branch={branch}"] * bool(branch)), "--", url, clone
        )
        folder = (clone / inside).resolve()
        if not (folder.is_dir() and folder.is_relative_to(clone.resolve())):
            raise SkillError(f"{_shown(url)} has no folder {inside!r}. Check the address.")
        yield folder, f"{_shown(source)} at {_git(source, '-C', clone, 'rev-parse', 'HEAD')}"


def _git(source: str, *arguments: str | Path) -> str:
    try:
        done = run_process(["git", *arguments], seconds=CLONE_SECONDS)
    except OSError:
        cause = "git is not installed"
    else:
        if done.ok:
            return done.stdout.decode(errors="replace").strip()
        cause = f"git was stopped {done.stopped}" if done.stopped else "git failed"
        cause = next(iter(re.findall("fatal: (.+)", done.stderr)), cause)
    raise SkillError(
        _shown(f"Cannot fetch {source}: {cause}. Check the address, or download it and name that.")
    )


def _shown(text: str) -> str:
    return re.sub(r"(https?://)[^/@\s]+@", r"\1", text)  # a token may stand before the host
