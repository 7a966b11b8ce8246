"""What several commands print. Results go to standard output, and all else to standard error."""

import json
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from skillgraph.skills import SkillLibrary


def one_line(text: object) -> str:
    """Other people's text must not be able to send escape codes to the terminal."""
    return "".join(filter(str.isprintable, re.sub(r"\s", " ", str(text))))


def print_json(value: object, indent: int | None = None) -> None:
    text = json.dumps(value, ensure_ascii=False, indent=indent, default=str)
    # JSON leaves these control codes as they are, and some terminals obey them.
    print(re.sub("[\x7f-\x9f]", lambda code: f"\\u{ord(code[0]):04x}", text), flush=True)


def print_problems(library: "SkillLibrary") -> None:
    for problem in library.problems:
        print(f"Problem: {one_line(problem)}", file=sys.stderr)


def quiet_library(*folders: str | Path | None) -> "SkillLibrary":
    """Whatever a skill's module prints as it loads must not end up among the results."""
    from skillgraph.skills import SkillLibrary

    with redirect_stdout(sys.stderr):
        return SkillLibrary(*filter(None, folders))
