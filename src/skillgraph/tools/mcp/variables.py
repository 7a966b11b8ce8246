"""`${NAME}` and `${NAME:-default}` in a server's settings. `$${NAME}` stays as text."""

import re
from collections.abc import Mapping

_VARIABLE = re.compile(r"(\$?)(\$\{(?:env:)?([A-Za-z_]\w*)(?::-([^{}]*))?\})")


def variables_in(*texts: str) -> list[str]:
    """The names that have no default."""
    found = (match for text in texts for match in _VARIABLE.finditer(text))
    return [match[3] for match in found if not match[1] and match[4] is None]


def expand(text: str, values: Mapping[str, str]) -> str:
    def value(match: re.Match[str]) -> str:
        escaped, written, name, default = match.groups("")
        return written if escaped else values.get(name, "").strip() or default

    return _VARIABLE.sub(value, text)
