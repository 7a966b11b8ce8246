"""The lines of a `.env` file, as people paste them from any shell."""

import io
import re
from functools import lru_cache
from pathlib import Path

from skillgraph.errors import SkillgraphError

# What a copy from a web page or a Chinese keyboard brings along.
_PASTED = str.maketrans("\xa0\u3000＝", "  =", "\u200b\u200e\u200f\u2060\ufeff")
_AS_PLAIN_LINE = (
    (r"\$env:([\w.-]+ *=.*?);?", r"\1"),  # PowerShell
    (r'set +"([\w.-]+)=(.*)"', r"\1=\2"),  # cmd
    (r"set +([\w.-]+ *=.*)", r"\1"),
    (r"(?:setx|set +-g?x) +([\w.-]+) +(.*)", r"\1=\2"),  # cmd and fish
    (r"(export +[\w.-]+=.*);", r"\1"),
)


class BadSetting(SkillgraphError):
    """A setting has a value that cannot be used."""


@lru_cache(maxsize=4)
def parse_env_file(text: str, path: Path) -> dict[str, str]:
    # dotenv_values() would skip a line that it cannot read.
    from dotenv.parser import parse_stream

    text = text.translate(_PASTED)
    for form, plain in _AS_PLAIN_LINE:
        text = re.sub(rf"(?im)^[ \t]*{form}(?:(?<=\S)[ \t]+)?$", plain, text)
    values = {}
    for entry in parse_stream(io.StringIO(text)):
        name = r"[^\W\d]\w*" if entry.value is None else r"[\w.-]+"
        if entry.error or (entry.key and not re.fullmatch(name, entry.key)):
            # The line itself may hold a key, so only its number is shown.
            original = entry.original.string
            line = entry.original.line + original[: -len(original.lstrip())].count("\n")
            raise BadSetting(f"Line {line} of {path} is not NAME=value. Mend or remove it.")
        if entry.key and entry.value is not None:
            values[entry.key] = entry.value.strip("“”‘’")
    return values
