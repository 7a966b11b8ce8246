"""A reply on a terminal as it is written, with notes on lines of their own."""

import sys

WITHDRAWN = "(That was a draft, and is withdrawn.)"


class Screen:
    """The reply goes to standard output if `live`, and notes go to standard error."""

    def __init__(self, live: bool) -> None:
        self._live = live
        self._draft = ""  # what was printed since the last tool call

    def write(self, text: str) -> None:
        if self._live:
            print(text, end="", flush=True)
            self._draft += text

    def note(self, text: str) -> None:
        self._end_line()
        print(text, file=sys.stderr, flush=True)

    def keep(self) -> None:
        """What is shown can no longer be withdrawn."""
        self._end_line()
        self._draft = ""

    def retract(self) -> None:
        if self._draft:
            self.keep()
            self.note(WITHDRAWN)

    def _end_line(self) -> None:
        if self._draft and not self._draft.endswith("\n"):
            self.write("\n")
