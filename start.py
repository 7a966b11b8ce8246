"""Set up the course in .venv/, then start it.

python start.py          open JupyterLab on the first lesson
python start.py test     run the tests and every notebook
python start.py site     build the lessons and the manual into a searchable site, in site/
python start.py ARGS     run `skillgraph ARGS`, for example `doctor`
"""

# This file keeps to Python 3.6's syntax, so that an old Python can say what is wrong.
import hashlib
import json
import os
import platform
import re
import signal
import site
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))
INSTALLED = VENV / "skillgraph-installed"
INSTALLING = VENV / "skillgraph-installing"
OLDEST_PYTHON = (3, 11)
NEWEST_PYTHON = (3, 14)

CAUSES = (
    (("no space left", "not enough space"), "The disk is full. The course needs about 2 GB."),
    (
        ("certificate verify failed", "invalid peer certificate"),
        "The package index's certificate is not trusted. Behind a company proxy, set PIP_CERT.",
    ),
    (
        ("newconnectionerror", "proxyerror", "timed out", "name resolution", "dns error"),
        "The package index cannot be reached. Check your internet connection or proxy.",
    ),
)


def say(text: str) -> None:  # A SyntaxError here means Python 2: the course needs 3.11 or newer.
    print(text, file=sys.stderr, flush=True)


def fingerprint() -> str:
    # The path counts too: a virtual environment does not survive being moved.
    content = b"".join((ROOT / n).read_bytes() for n in ("requirements.txt", "pyproject.toml"))
    return hashlib.sha256(content + os.fsencode(ROOT)).hexdigest()


def run_shown(*command: str) -> "tuple[bool, str]":
    """Run a command with its progress on show. Returns success, and the output."""
    lines = []
    environment = dict(os.environ, PIP_DISABLE_PIP_VERSION_CHECK="1", PYTHONUNBUFFERED="1")
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            lines.append(line)
            if not line.startswith((" + ", "Requirement already")):
                say("  " + line.rstrip())
    return process.returncode == 0, "".join(lines)


def lacks_builds() -> "str | None":
    """Why some package has no build here, on a system that .ci/platforms leaves out."""
    system, python = sysconfig.get_platform(), sys.version_info[:2]
    if system == "win-arm64":
        return (
            "The local model's engine has no build for Arm Python on Windows. "
            "Install the x64 Python 3.13, which Windows 11 runs too, or use WSL."
        )
    if sys.maxsize < 2**32:
        return "This Python is 32-bit. Install a 64-bit one."
    if system.startswith("linux"):
        library, version = platform.libc_ver()
        if library != "glibc" or numbers(version) < (2, 28):
            return "The packages need glibc 2.28 or newer, as in Debian 10. Alpine lacks it."
    if system.startswith("macosx"):
        macos = numbers(platform.mac_ver()[0])
        if macos < (13,) and macos != (10, 16):  # what any newer macOS tells an old program
            return "The local model's engine needs macOS 13 or newer. Update macOS."
        if python > (3, 13) and (macos < (14,) or platform.machine() == "x86_64"):
            return (
                "On Intel Macs and macOS 13, onnxruntime has no build past Python 3.13. "
                "Install Python 3.13."
            )
    if python > NEWEST_PYTHON:
        return "Some packages have no build for Python {}.{} yet. Install Python {}.{}.".format(
            *python, *NEWEST_PYTHON
        )
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "Some packages have no build for free-threaded Python. Use the ordinary one."
    return None


def numbers(version: str) -> "tuple[int, ...]":
    return tuple(map(int, re.findall(r"\d+", version)[:2]))


def explain_failure(output: str) -> str:
    found = (cause for signs, cause in CAUSES if any(sign in output.lower() for sign in signs))
    cause = next(found, None) or lacks_builds()
    missing = re.search(r"No matching distribution found for ([^\s;]+)", output)
    if missing and not cause:
        cause = f"The package index offers no {missing.group(1)}. A mirror may be out of date."
    return f"Set-up failed. {cause or 'The lines above say why.'} Then run this again."


def pip_settings(python: str) -> "str | None":
    """The settings of the environment's pip, or None if there is no working pip."""
    try:
        command = [python, "-m", "pip", "config", "list"]
        return subprocess.check_output(command, stderr=subprocess.DEVNULL, errors="replace")
    except (OSError, subprocess.CalledProcessError):
        return None


def made_by_another_python() -> bool:
    theirs = subprocess.check_output([PYTHON, "-c", "import sys; print(sys.version)"])
    return theirs.decode().split() != sys.version.split()


def create_environment() -> None:
    say("Creating a virtual environment in .venv")
    python = getattr(sys, "_base_executable", sys.executable)
    if subprocess.call([python, "-m", "venv", "--clear", str(VENV)], stdout=sys.stderr):
        sys.exit("Could not create .venv. On Debian or Ubuntu: sudo apt install python3-venv")


def install(python: str, afresh: bool) -> "tuple[bool, str]":
    """Returns success, and the installer's output."""
    pip = (python, "-m", "pip", "install", "--retries", "2")
    # uv is ten times quicker than pip, but would ignore a mirror that pip is told to use.
    if ".index-url" not in (pip_settings(python) or ""):
        done, output = run_shown(*pip, "--quiet", *(["--force-reinstall"] if afresh else []), "uv")
        if not done:
            return done, output
        uv = (python, "-m", "uv", "pip", "install", "--python", python, "-r", "requirements.txt")
        if run_shown(*uv, *(["--reinstall"] if afresh else []))[0]:
            return True, ""
        say("Trying again with pip")
    return run_shown(*pip, "-r", "requirements.txt", *(["--force-reinstall"] * afresh))


def switch_off_jupyter_news() -> None:
    path = VENV / "etc" / "jupyter" / "labconfig" / "page_config.json"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        disabled = {"@jupyterlab/apputils-extension:announcements": True}
        path.write_text(json.dumps({"disabledExtensions": disabled}))


def set_up() -> None:
    if Path(PYTHON).exists() and INSTALLED.exists() and INSTALLED.read_text() == fingerprint():
        return
    # After a failure, the user may be back with another Python, as the message advised.
    if pip_settings(PYTHON) is None or (INSTALLING.exists() and made_by_another_python()):
        create_environment()
    # An install that was cut short can leave a package that only looks complete.
    interrupted = INSTALLING.exists()
    INSTALLING.touch()
    INSTALLED.unlink(missing_ok=True)
    say("Installing the course's packages (about 1.1 GB, once)")
    done, output = install(PYTHON, afresh=interrupted)
    if not done:
        sys.exit(explain_failure(output))
    switch_off_jupyter_news()
    INSTALLED.write_text(fingerprint())
    INSTALLING.unlink()


def set_up_kernel(chapter: str) -> None:
    """For a notebook that was opened alone: install into its own Python, and go to its folder."""
    from importlib import invalidate_caches, metadata

    def versions() -> "dict[str, str]":
        return {each.name: each.version for each in metadata.distributions()}

    before = versions()
    if "skillgraph" not in before:
        say("Installing the course's packages (about 1.1 GB). This takes a few minutes.")
        done, output = install(sys.executable, afresh=False)
        if not done:
            raise RuntimeError(explain_failure(output))
    invalidate_caches()
    changed = {name for name, version in versions().items() if before.get(name, version) != version}
    owners = metadata.packages_distributions()
    in_use = changed & {name for module in list(sys.modules) for name in owners.get(module, ())}
    if in_use:
        raise RuntimeError(
            "The course is installed, and changed the version of {}, which this kernel has loaded. "
            "Restart the kernel, and run this cell again.".format(", ".join(sorted(in_use)))
        )
    site.addsitedir(str(ROOT / "src"))
    os.chdir(ROOT / chapter)
    sys.path.insert(0, str(ROOT / chapter))


def command_for(arguments: "list[str]") -> "tuple[list[str], Path]":
    """What to run in the environment, and in which folder."""
    if not arguments:
        lab = ["jupyterlab", "--ServerApp.root_dir=.", "--LabApp.extension_manager=readonly"]
        lab += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            lab.append("--allow-root")
        return [*lab, "--LabApp.default_url=/lab/tree/01_basics/00_tour.ipynb"], ROOT
    if arguments[0] == "test":
        # A notebook's cells share a kernel, so each file stays with one worker.
        return ["pytest", "--nbval", "-n", "2", "--dist", "loadfile", *arguments[1:]], ROOT
    if arguments == ["site"]:
        done, output = run_shown(PYTHON, "-m", "pip", "install", "-qr", "requirements-site.txt")
        if not done:
            sys.exit(explain_failure(output))
        return ["docs.build_site"], ROOT
    return ["skillgraph", *arguments], Path.cwd()


def main(arguments: "list[str]") -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        version = sys.version.split()[0]
        say(f"This is Python {version}; the course needs 3.11 or newer. Get it from python.org.")
        return 1
    try:
        set_up()
    except KeyboardInterrupt:
        say("Set-up was interrupted. Run this again to finish it.")
        return 130
    command, folder = command_for(arguments)
    environment = dict(os.environ, PATH=str(SCRIPTS) + os.pathsep + os.environ.get("PATH", ""))
    if os.name != "nt":
        os.chdir(folder)
        os.execve(PYTHON, [PYTHON, "-m", *command], environment)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the child to handle
    return subprocess.call([PYTHON, "-m", *command], cwd=folder, env=environment)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
