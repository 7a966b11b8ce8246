"""What a command can see, as arguments for bubblewrap, which does the confining.

The sandbox starts empty, with no network and no view of other processes. Programs and libraries
are added read-only. The only places to write are in memory, and end with the command.
"""

import shutil
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from skillgraph.errors import SkillgraphError
from skillgraph.support.processes import run_process

WORK = "/workdir"

_HOW_TO_INSTALL = (
    "Install bubblewrap 0.8 or later: `sudo apt install bubblewrap`, or without root, "
    "`conda install -c conda-forge bubblewrap`."
)
_ISOLATION = (
    *("--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"),
    *("--hostname", "sandbox", "--new-session"),
    "--die-with-parent",  # so no command outlives the agent that keeps its limits
)
# Not the whole of /usr or /etc: applications keep their settings and keys there.
_PARTS_OF_A_PREFIX = ("bin", "sbin", "lib", "lib64", "libexec")
_SYSTEM_DATA = (
    *("/usr/share", "/usr/local/share", "/usr/include", "/var/cache/fontconfig"),
    *("/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime", "/etc/fonts", "/etc/libreoffice"),
    *("/etc/ssl/certs", "/etc/pki/tls/certs", "/etc/pki/ca-trust"),
)


class SandboxError(SkillgraphError):
    """A command could not be run, or its packages could not be installed."""


def why_unavailable() -> str | None:
    """Why no command can run on this machine, and what to do about it. None if commands can."""
    if sys.platform != "linux":
        return (
            "The sandbox needs Linux. Run the agent in Lima on macOS, in WSL 2 on Windows, or in "
            "a container: docs/sandbox.md has the steps."
        )
    if not shutil.which("bwrap"):
        return f"There is no sandbox on this machine. {_HOW_TO_INSTALL}"
    trial = run_process([*confined({}, 1_000_000), "/bin/true"], seconds=30, env={})
    if trial.ok:
        return None
    return (
        f"The sandbox cannot start ({trial.stderr.strip()[:200]}). {_HOW_TO_INSTALL} Ubuntu and "
        "Docker must also allow it user namespaces: docs/sandbox.md has the steps."
    )


def confined(mounts: Mapping[str, Path | None], disk_bytes: int) -> list[str]:
    """The start of a command line. `mounts` adds read-only paths, and None hides a folder."""
    arguments = [shutil.which("bwrap") or "bwrap", *_ISOLATION, "--proc", "/proc", "--dev", "/dev"]
    for place in (WORK, "/tmp", "/dev/shm"):
        arguments += ["--size", str(disk_bytes), "--tmpfs", place]
    for path in _system_paths():
        arguments += ["--ro-bind-try", path, path]
    for place, source in mounts.items():
        if source:
            arguments += ["--ro-bind", str(source), place]
        else:
            arguments += ["--tmpfs", place, "--remount-ro", place]
    return [*arguments, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", WORK, "--"]


def prefixes() -> list[Path]:
    """Where programs are installed. Python and Node may be in a user's home folder."""
    node = shutil.which("node")
    own = [Path(sys.base_prefix).resolve(), *([Path(node).resolve().parents[1]] if node else [])]
    return list(dict.fromkeys([*own, Path("/usr/local"), Path("/usr"), Path("/")]))


def _system_paths() -> Iterator[str]:
    yield from (str(prefix / part) for prefix in prefixes() for part in _PARTS_OF_A_PREFIX)
    yield from _SYSTEM_DATA
