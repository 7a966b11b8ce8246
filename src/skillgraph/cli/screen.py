"""A reply on a terminal as it is written, which can be taken back if it was a draft."""

import os
import shutil
import sys
import unicodedata

WITHDRAWN = "(That was a draft, and is withdrawn.)"


class Screen:
    """The reply goes to standard output if `live`, and notes go to standard error."""

    def __init__(self, live: bool) -> None:
        self._live = live
        self._shown = ""  # all that was printed since the draft began
        self._notes: list[str] = []

    def write(self, text: str) -> None:
        if self._live:
            print(text, end="", flush=True)
            self._shown += text

    def note(self, text: str) -> None:
        self._end_line()
        print(text, file=sys.stderr, flush=True)
        if self._shown and sys.stderr.isatty():
            self._shown += f"{text}\n"
            self._notes.append(text)

    def keep(self) -> None:
        """What is shown can no longer be taken back."""
        self._end_line()
        self._shown, self._notes = "", []

    def retract(self) -> None:
        if not self._shown:
            return
        columns, lines = shutil.get_terminal_size()
        rows = _rows_down(self._shown, columns)
        if rows >= lines or not _moves_cursor():
            self.note(WITHDRAWN)
            return self.keep()
        print("\r" + "\x1b[A" * rows + "\x1b[J", end="", flush=True)
        notes, self._shown, self._notes = self._notes, "", []
        for text in notes:
            self.note(text)

    def _end_line(self) -> None:
        if self._shown and not self._shown.endswith("\n"):
            self.write("\n")


def _moves_cursor() -> bool:
    if "TERM" in os.environ:
        return os.environ["TERM"] != "dumb"
    return "WT_SESSION" in os.environ  # Windows Terminal; the old console prints the codes


def _rows_down(text: str, columns: int) -> int:
    """How far printing `text` moved the cursor down."""
    rows = column = 0
    for character in text:
        if character == "\n":
            rows, column = rows + 1, 0
        elif character == "\t":
            column = max(column, min(column // 8 * 8 + 8, columns - 1))
        elif unicodedata.category(character) not in ("Mn", "Me", "Cf"):
            width = 2 if unicodedata.east_asian_width(character) in "WF" else 1
            rows, column = (rows + 1, width) if column + width > columns else (rows, column + width)
    return rows
