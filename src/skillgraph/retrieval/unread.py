"""Say what could not be read: to the model in the document's text, and to the user in a caution."""

import re
from contextlib import suppress

from skillgraph.events import Caution
from skillgraph.services.base import shorten

NOTE = re.compile(r"\[Not read: ([^\]\n]+)\]")


def note(what: str) -> str:
    return f"[Not read: {what}]"


PICTURE = note("a picture")
BODY_ONLY = note(
    "anything but the body text, such as pictures, page headers and comments. Raised digits, "
    "and hidden or deleted text, may look like ordinary text"
)


def listed(text: str) -> str:
    """What the notes in a text name, with pictures last, since most are only decoration."""
    found = sorted(dict.fromkeys(NOTE.findall(text)), key=lambda what: note(what) == PICTURE)
    return shorten("; ".join(found), 250)


def caution(text: str) -> None:
    """Show a caution with the running turn. Outside a graph there is nobody to show it to."""
    from langgraph.config import get_stream_writer

    with suppress(RuntimeError, KeyError):
        get_stream_writer()(Caution(text))
