"""A program written against a release keeps working: its names exist, and take its arguments.

The exceptions are the names with which an entry of CHANGELOG.md begins.
released/COMMIT.json lists the names that the last release's docs, lessons and projects show. At a
release, replace it with `python tests/core/test_released.py COMMIT`, and never edit it by hand.
"""

import dataclasses
import inspect
import json
import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

RELEASES = Path(__file__).with_name("released")
PUBLIC = ["*.md", "*.ipynb", "0*"]


def arguments(thing):
    """Like "a b= * c= **": positional names, then keyword-only ones. `=` marks a default."""
    if isinstance(thing, BaseTool):
        required = convert_to_openai_tool(thing)["function"]["parameters"].get("required", ())
        return " ".join(["*", *(name + "=" * (name not in required) for name in thing.args)])
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return ""
    words = []
    for each in parameters:
        if each.kind is each.VAR_POSITIONAL:
            words += ["...=", "*"]
        elif each.kind is each.VAR_KEYWORD:
            words.append("**=")
        else:
            words += ["*"] * (each.kind is each.KEYWORD_ONLY and "*" not in words)
            words.append(each.name + "=" * (each.default is not each.empty))
    return " ".join(words)


def accepts(now, then):
    """Whether every call that suited the arguments `then` suits those of `now`."""
    old, new = ([word for word in text.split() if word != "*"] for text in (then, now))
    old_order, new_order = (text.split(" * ")[0].split() for text in (f" {then} ", f" {now} "))
    names = [word.rstrip("=") for word in new_order[: len(old_order)]]
    return (
        names == [word.rstrip("=") for word in old_order]
        and all(word in new or f"{word}=" in new for word in old)
        and all(word in old or word.endswith("=") for word in new)
    )


def find(name):
    owner, _, last = name.rpartition(".")
    holder = pkgutil.resolve_name(owner)
    if dataclasses.is_dataclass(holder) and last in holder.__dataclass_fields__:
        return None
    return getattr(holder, last)


@pytest.mark.parametrize("release", sorted(RELEASES.glob("*.json")), ids=lambda path: path.stem)
def test_released_names_still_take_their_arguments(release):
    broken = {}
    for name, then in json.loads(release.read_text("utf-8")).items():
        try:
            now = arguments(find(name))
        except (ImportError, AttributeError) as error:
            broken[name] = str(error)
        else:
            if not accepts(now, then):
                broken[name] = f"took ({then}), takes ({now})"
    changelog = (RELEASES.parents[2] / "CHANGELOG.md").read_text("utf-8")
    openings = re.findall(r"^- ((?:`[\w.]+`(?:, | and )?)+)", changelog, re.MULTILINE)
    announced = set(re.findall(r"(\w+)`", " ".join(openings)))
    assert {
        name: why for name, why in broken.items() if announced.isdisjoint(name.split("."))
    } == {}


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("a= b= d= * c= e=", True),
        ("a b= c=", True),
        ("b= a * c=", False),
        ("a b * c=", False),
        ("a b=", False),
        ("a * b= c=", False),
        ("a b= * c= d", False),
    ],
)
def test_a_changed_signature_is_noticed(now, fits):
    assert accepts(now, "a b= * c=") is fits


def grep(*words):
    return subprocess.check_output(["git", "grep", "-IhoP", *words], text=True)


def exported():
    for line in grep(r"from skillgraph[\w.]* import [\w, ]+", *PUBLIC).splitlines():
        _, module, _, *names = re.findall(r"[\w.]+", line)
        yield from (f"{module}.{name}" for name in names)
    yield from grep(r"skillgraph(\.[a-z_]+)+\.\w+", *PUBLIC).split()
    for path in grep("-l", "^__all__", "src").split():
        module = path.removeprefix("src/").removesuffix(".py").removesuffix("/__init__")
        module = module.replace("/", ".")
        yield from (f"{module}.{name}" for name in import_module(module).__all__)
    for name, value in vars(import_module("skillgraph.events")).items():
        if getattr(value, "__module__", "") == "skillgraph.events":
            yield f"skillgraph.events.{name}"


def listing():
    for name in exported():
        thing = pkgutil.resolve_name(name)
        if inspect.ismodule(thing):
            continue
        yield name, arguments(thing)
        for base in getattr(thing, "__mro__", ()):
            if base.__module__.startswith("skillgraph"):
                for member in [*vars(base), *getattr(base, "__dataclass_fields__", ())]:
                    # Where LangChain calls a hook, or pydantic reads its config, no user does.
                    if not re.match(r"_|a?(wrap|before|after)_|model_|edit", member):
                        yield f"{name}.{member}", arguments(find(f"{name}.{member}"))


if __name__ == "__main__":
    shown = set(grep(r"\w+", *PUBLIC).split())
    promised = (pair for pair in listing() if shown >= set(pair[0].split(".")[-2:]))
    text = json.dumps(dict(sorted(promised)), indent=0)
    (RELEASES / f"{sys.argv[1]}.json").write_text(text + "\n", encoding="utf-8")
