"""The tool that runs a trusted skill's commands: in the sandbox, with its files and packages."""

import os
import re
import shlex
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from langchain_core.tools import BaseTool

from skillgraph import sandbox
from skillgraph.files.commands import OWN_TIME_LIMIT, run_in_folder
from skillgraph.settings import environment
from skillgraph.settings.secret_files import is_secret
from skillgraph.skills.errors import SkillError
from skillgraph.skills.scripts import INTERPRETERS, Scripts
from skillgraph.skills.scripts.dependencies import environment_for
from skillgraph.skills.scripts.trust import is_trusted
from skillgraph.tools.base import approval_tool
from skillgraph.tools.keys import given_as_keys

SKILL_DIR = "/skill"

_SKILL_PREFIX = re.compile(rf"^(\$CLAUDE_SKILL_DIR|\$\{{CLAUDE_SKILL_DIR\}}|{SKILL_DIR}|\.)/")
_SHELL_WORDS = {"|", "||", "&", "&&", ";", "<", ">", ">>", "2>&1"}


def script_tool(name: str, scripts: Scripts) -> BaseTool:
    def run(command: str) -> str:
        if not is_trusted(scripts.folder):
            raise SkillError(
                "The skill is no longer trusted, or its files have changed, so nothing was run. "
                f"The user can run: skillgraph skills trust {scripts.folder.name}"
            )
        command = command.strip().removeprefix("uv run ")  # its packages are installed already
        keys = {key: environment().get(key, "") for key in scripts.keys}
        mounts, links = _skill_files(scripts.folder.resolve())
        run_on = partial(
            sandbox.run,
            _one_script(command, scripts) if keys else _with_interpreter(command, scripts),
            packages=environment_for(scripts),
            hosts=scripts.hosts,
            env={**keys, "CLAUDE_SKILL_DIR": SKILL_DIR, "PYTHONPATH": SKILL_DIR},
            mounts=mounts,
            links=links,
        )

        def in_sandbox(files: Mapping[str, bytes]) -> sandbox.CommandResult:
            # A script may run a helper by its relative path, which must not be the model's own.
            if keys and (shadowed := sorted(files.keys() & set(scripts.paths))):
                raise SkillError(
                    f"{shadowed[0]} in the working folder hides the skill's own script, so nothing "
                    "was run. Rename or delete that file."
                )
            return run_on(files)

        return run_in_folder(in_sandbox, list(given_as_keys(keys.values())))

    run.__name__ = name
    run.__doc__ = (
        f"Run one of these scripts in the working folder: {', '.join(scripts.paths[:20])}. "
        "`command` is its path and then its arguments, with no pipes or redirection."
        if scripts.keys
        else "Run a bash command in the working folder, with this skill's files and packages. "
        "Use it for all of the skill's steps, and install nothing."
    )
    tool = approval_tool(run)
    tool.metadata = {"needs_approval": scripts.is_privileged, **OWN_TIME_LIMIT}
    return tool


def _skill_files(folder: Path) -> tuple[dict[str, Path | None], dict[str, str]]:
    """Mounts that show the skill without its secrets, and links that make relative paths work."""
    mounts: dict[str, Path | None] = {SKILL_DIR: folder}
    links = {}
    for parent, folders, files in os.walk(folder):
        for path in [Path(parent, name) for name in (*folders, *files)]:
            name = path.relative_to(folder).as_posix()
            is_private = path.name == "mcp.json" or is_secret(path, folder)
            if (is_private or path.name[0] == ".") and not path.is_symlink():
                mounts[f"{SKILL_DIR}/{name}"] = None if path.is_dir() else Path(os.devnull)
            elif path.name == "node_modules" or not path.is_dir():
                # A link is read-only, and a command may want to write a README.md of its own.
                if "/" in name or path.suffix != ".md":
                    links[name] = f"{SKILL_DIR}/{name}"
            else:
                continue
            if path.name in folders:
                folders.remove(path.name)
    return mounts, links


def _with_interpreter(command: str, scripts: Scripts) -> str:
    """Downloads and ZIP files lose the permission to execute a script by its bare path."""
    first = _SKILL_PREFIX.sub("", command.partition(" ")[0].strip("\"'"))
    return f"{INTERPRETERS[Path(first).suffix]} {command}" if first in scripts.paths else command


def _one_script(command: str, scripts: Scripts) -> str:
    """Only the skill's own code gets a key. The model's could print it in disguise."""
    try:
        words = shlex.split(command.replace("\\\n", " "))
    except ValueError as error:
        raise SkillError(f"The command cannot be read: {error}.") from None
    if shell := _SHELL_WORDS.intersection(words):
        raise SkillError(f"There is no shell, so {min(shell)} cannot be used. Run one script.")
    match words:
        case ["python" | "python3", "-m", module, *arguments]:
            script = f"{module.replace('.', '/')}.py"
            start = ["python", "-P", "-m", module]  # -P keeps the working folder off its path
        case ["python" | "python3" | "bash" | "sh" | "node", path, *arguments] | [path, *arguments]:
            script = _SKILL_PREFIX.sub("", path)
            start = [INTERPRETERS.get(Path(script).suffix, ""), f"{SKILL_DIR}/{script}"]
        case _:
            raise SkillError("The command is empty. Name one of the skill's scripts.")
    if script not in scripts.paths:
        choices = ", ".join(scripts.paths)
        raise SkillError(f"{script[:80]!r} is not a script. Start with one of: {choices}")
    return shlex.join([*start, *arguments])
