"""Half an emoji, which JSON, a PDF or a file's name can hold, and which no encoder takes."""

import json
from typing import Any


def well_formed(text: str) -> str:
    """With U+FFFD in place of each half character."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def well_formed_json(value: Any) -> Any:
    """The same for every text in a JSON value."""
    return json.loads(well_formed(json.dumps(value, ensure_ascii=False)))
