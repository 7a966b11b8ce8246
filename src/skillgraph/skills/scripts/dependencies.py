"""A Python of a skill's own, with what it declares installed and nothing of ours."""

import hashlib
import os
import re
import subprocess
import sys
import tomllib
import venv
from collections.abc import Iterable, Sequence
from pathlib import Path

from filelock import FileLock

from skillgraph.settings import settings
from skillgraph.skills.errors import SkillError
from skillgraph.support.textfiles import read_text

INSTALL_SECONDS = 900

_INLINE = re.compile(r"^# /// script$\n((?:^#(?: .*)?$\n)+?)^# ///$", re.MULTILINE)  # PEP 723
# What a program needs to start, and to reach the network. No key is among them.
_HARMLESS = re.compile(
    r"PATH|PATHEXT|LANG|LC_\w+|TZ|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|SSL_CERT_\w+"
    r"|\w+_CA_BUNDLE|NODE_EXTRA_CA_CERTS|(HTTPS?|ALL|NO)_PROXY",
    re.IGNORECASE,
)
_FOR_PIP = re.compile(r"PIP_\w+|HOME|USERPROFILE|(LOCAL)?APPDATA|XDG_\w+|TE?MP(DIR)?")


def bare_environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if _HARMLESS.fullmatch(name)}


def requirements(folder: Path, scripts: Iterable[str]) -> list[str]:
    """The lines of its requirements.txt, and the dependencies in its scripts' own headers."""
    lines: list[str] = []
    for listed in (folder / "requirements.txt", folder / "scripts" / "requirements.txt"):
        if listed.is_file():
            lines += read_text(listed).replace("\\\n", " ").splitlines()
    for script in scripts:
        if script.endswith(".py") and (header := _INLINE.search(read_text(folder / script))):
            try:
                lines += tomllib.loads(re.sub(r"(?m)^# ?", "", header[1])).get("dependencies", [])
            except tomllib.TOMLDecodeError as error:
                raise SkillError(f"The header of {script} is not TOML: {error}. Mend it.") from None
    return list(dict.fromkeys(filter(None, (re.sub(r"(^|\s)#.*", "", s).strip() for s in lines))))


def python_with(wanted: Sequence[str], folder: Path) -> Path:
    """Made on first use. Skills do not share one, so none can change another's packages."""
    key = hashlib.sha256(ascii((sys.base_prefix, folder.resolve(), wanted)).encode()).hexdigest()
    home = settings().cache_dir / "skill-pythons" / key[:16]
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    home.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{home}.lock"):
        if not (home / "ready").exists():
            venv.create(home, clear=True, symlinks=os.name != "nt")
            if wanted:
                (home / "wanted.txt").write_text("\n".join(wanted), "utf-8")
                _install(folder, python, "-m", "ensurepip")
                _install(
                    folder, python, "-m", "pip", "install", "--no-input", "-r", home / "wanted.txt"
                )
            (home / "ready").touch()
    return python


def _install(folder: Path, *command: str | Path) -> None:
    for_pip = {name: value for name, value in os.environ.items() if _FOR_PIP.fullmatch(name)}
    try:
        done = subprocess.run(
            [command[0], "-I", *command[1:]],  # or a pip.py in the folder would stand in for pip
            cwd=folder,
            env=bare_environment() | for_pip,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=INSTALL_SECONDS,
        )
    except subprocess.TimeoutExpired:
        cause = f"it took over {INSTALL_SECONDS} s"
    else:
        if done.returncode == 0:
            return
        cause = done.stderr.strip().rpartition("\n")[2][:300]
    raise SkillError(
        f"The packages for {folder.name} were not installed: {cause}. Check its requirements, "
        "and your connection."
    )
