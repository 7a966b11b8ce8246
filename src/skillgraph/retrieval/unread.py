"""The note that stands in a document's text where something could not be read."""

import re

NOTE = re.compile(r"\[Not read: ([^\]\n]+)\]")


def note(what: str) -> str:
    return f"[Not read: {what}]"


PICTURE = note("a picture")
