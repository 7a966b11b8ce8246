"""What a skill's scripts need installed. Few authors declare it, so we read the text and code."""

import ast
import re
import shlex
import sys
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from skillgraph import sandbox
from skillgraph.sandbox.packages import environment_with, has_module
from skillgraph.skills.errors import SkillError
from skillgraph.skills.scripts import Scripts
from skillgraph.skills.scripts.trust import own_files
from skillgraph.support.textfiles import UnreadableFile, read_text

_INLINE = re.compile(r"^# /// script$\n((?:^#(?: .*)?$\n)+?)^# ///$", re.MULTILINE)  # PEP 723
_FENCE = re.compile(r"^ *```(\w+)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
_PACKAGE = re.compile(r"@?[A-Za-z][\w./-]*(\[[\w,-]+\])?([<>=~!]=?[\w.*,<>=!]+)?")
_HAS_PROGRAM = 'command -v "$name" >/dev/null'
_HAS_NODE_PACKAGE = 'IFS=:; for place in $NODE_PATH; do [ -d "$place/$name" ] && exit; done'
# An index cannot be asked which package has a module. Most have the module's own name.
_PACKAGE_OF = {
    "Bio": "biopython",
    "PIL": "pillow",
    "bs4": "beautifulsoup4",
    "cv2": "opencv-python-headless",
    "dateutil": "python-dateutil",
    "docx": "python-docx",
    "dotenv": "python-dotenv",
    "fitz": "pymupdf",
    "pptx": "python-pptx",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "yaml": "pyyaml",
}


def declared(scripts: Scripts) -> list[str]:
    """The lines of its requirements.txt, and the dependencies in its scripts' own headers."""
    folder, lines = scripts.folder, []
    for listed in (folder / "requirements.txt", folder / "scripts" / "requirements.txt"):
        if listed.is_file():
            lines += read_text(listed).replace("\\\n", " ").splitlines()
    for script in scripts.paths:
        if script.endswith(".py") and (header := _INLINE.search(read_text(folder / script))):
            try:
                lines += tomllib.loads(re.sub(r"(?m)^# ?", "", header[1])).get("dependencies", [])
            except tomllib.TOMLDecodeError as error:
                raise SkillError(f"The header of {script} is not TOML: {error}. Mend it.") from None
    return list(dict.fromkeys(filter(None, (re.sub(r"(^|\s)#.*", "", s).strip() for s in lines))))


def inferred(scripts: Scripts) -> dict[str, str]:
    """What its text says to `pip install`, and what its code imports if it declares nothing.

    Each package comes with the module that it was guessed from, if any. A guess may be a
    stranger's package, so none is made for a skill that has a key or a host.
    """
    named = {name: "" for name in _named_after(r"pip3? install", scripts.text) if "/" not in name}
    if not (scripts.is_privileged or declared(scripts)):
        named |= {_PACKAGE_OF.get(module, module): module for module in _imports(scripts)}
    return named


def environment_for(scripts: Scripts, refresh: bool = False) -> Path:
    if reason := sandbox.why_unavailable():
        raise sandbox.SandboxError(f"The skill's scripts cannot run. {reason}")
    folder = scripts.folder.resolve()
    return environment_with(
        declared(scripts), inferred(scripts), relative_to=folder, refresh=refresh
    )


def what_to_install(scripts: Scripts) -> Iterator[str]:
    """Install a trusted skill's packages, and say what some of its steps will still lack."""
    try:
        yield from _missing(scripts, environment_for(scripts, refresh=True))
    except (sandbox.SandboxError, SkillError) as error:
        yield str(error)


def _missing(scripts: Scripts, venv: Path) -> Iterator[str]:
    if modules := [name for name in _imports(scripts) if not has_module(venv, name)]:
        packages = ", ".join(_PACKAGE_OF.get(module, module) for module in modules)
        yield (
            f"It imports Python packages that are not installed: {packages}. Add them to "
            f"{scripts.folder / 'requirements.txt'}, and trust the skill again."
        )
    for_node = [
        name.rsplit("@", 1)[0] or name for name in _named_after("npm install", scripts.text)
    ]
    if packages := _failing(_HAS_NODE_PACKAGE, for_node, venv):
        yield f"Some of its steps need Node packages. Run: npm install -g {packages}"
    if programs := _failing(_HAS_PROGRAM, _programs(scripts), venv):
        yield (
            f"Some of its steps run programs that are not installed: {programs}. Install them "
            "with your system's package manager."
        )


def _failing(test: str, names: list[str], venv: Path) -> str:
    """The names for which a shell test fails in the sandbox, which sees less than the agent."""
    loop = f'for name in {shlex.join(sorted(set(names)))}; do ({test}) || echo "$name"; done'
    return " ".join(sandbox.run(loop, packages=venv).output.split()) if names else ""


def _named_after(command: str, text: str) -> Iterator[str]:
    for arguments in re.findall(rf"\b{command} ([^\n`#&|;]+)", text.replace("\\\n", " ")):
        words = [word.strip("\"'") for word in arguments.split()]
        if not {"-r", "-e"}.intersection(words):
            yield from filter(_PACKAGE.fullmatch, words)


def _python_code(scripts: Scripts) -> Iterator[ast.Module]:
    """Its scripts, and the examples that the model will copy."""
    sources = [code for language, code in _FENCE.findall(scripts.text) if language == "python"]
    for path in scripts.paths:
        with suppress(UnreadableFile):
            sources += [read_text(scripts.folder / path)] if path.endswith(".py") else []
    for source in sources:
        with suppress(SyntaxError, ValueError):
            yield ast.parse(source)


def _imports(scripts: Scripts) -> list[str]:
    """The modules that are neither Python's nor the skill's own."""
    modules: set[str] = set()
    for node in (node for tree in _python_code(scripts) for node in ast.walk(tree)):
        if isinstance(node, ast.Import):
            modules.update(alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules.add(node.module.partition(".")[0])
    files = (file.relative_to(scripts.folder) for file in own_files(scripts.folder))
    own = {part for file in files if file.suffix == ".py" for part in file.with_suffix("").parts}
    return sorted(modules - own - sys.stdlib_module_names)


def _programs(scripts: Scripts) -> list[str]:
    """Those that its shell examples start with, and those that its scripts start."""
    names = []
    for language, code in _FENCE.findall(scripts.text):
        if language in ("bash", "sh", "shell"):
            commands = re.sub(r"(?s)\\\n|<<.*|\".*?\"|'.*?'", " ", code)
            names += re.findall(r"(?m)^([a-z][\w-]+) ", commands)
    for node in (node for tree in _python_code(scripts) for node in ast.walk(tree)):
        match node:
            case ast.Call(ast.Attribute(ast.Name("subprocess")), [command, *_]):
                listed = command.left if isinstance(command, ast.BinOp) else command
                match listed:
                    case ast.List([ast.Constant(str(name)), *_]):
                        names.append(name)
    return [name for name in names if name not in ("pip", "pip3", "uv", "sudo", "brew")]
