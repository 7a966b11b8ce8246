"""US states and territories, as people type them."""

import difflib
import json
import re
import unicodedata
from pathlib import Path

from skillgraph.services.base import BadRequest, shorten

STATES: dict[str, str] = json.loads(Path(__file__).with_suffix(".json").read_bytes())

_CODES = {
    **{code.lower(): code for code in STATES},
    **{name.lower(): code for code, name in STATES.items()},
    "washington dc": "DC",
    "virgin islands": "VI",
}


def state_code(text: str) -> str:
    """The two-letter code for "California", "ca", "N.Y." or "Austin, TX"."""
    plain = unicodedata.normalize("NFKC", text[:200]).casefold().replace(".", "")
    plain = re.sub(r"^\W*(the )?state of |^us-| state\W*$|,? (usa|us|united states)\W*$", "", plain)
    for candidate in (plain, plain.rpartition(",")[2]):
        if code := _CODES.get(" ".join(re.findall(r"\w+", candidate))):
            return code
    near = difflib.get_close_matches(plain.title(), STATES.values(), n=1, cutoff=0.8)
    advice = f"Did you mean {near[0]}?" if near else "Use a state's name or code, such as CA."
    raise BadRequest(f"{shorten(text, 40)!r} is not a US state. {advice}")
