"""A draft leaves the terminal."""

import io

import pytest

from skillgraph.cli.screen import WITHDRAWN
from skillgraph.cli.terminal import follow
from skillgraph.events import Done, Retract, SkillCall, SkillsChosen, Token, ToolCall, Turn

UP, ERASE = "\x1b[A", "\x1b[J"


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def printed(monkeypatch):
    """What a terminal of 40 columns and 24 lines is sent."""

    def show(*events, term="xterm"):
        terminal = Terminal()
        with monkeypatch.context() as patch:
            for name, value in {"COLUMNS": "40", "LINES": "24", "TERM": term}.items():
                patch.setenv(name, value)
            patch.setattr("sys.stdout", terminal)
            patch.setattr("sys.stderr", terminal)
            follow((event for event in [*events, Done(Turn("t", "Go"))]), live=True)
        return terminal.getvalue()

    return show


@pytest.mark.parametrize(
    ("draft", "rows"),
    [
        ("999", 0),
        ("x" * 40, 0),
        ("x" * 41, 1),
        ("a\n\nb\n", 3),
        ("库" * 21, 1),
        ("e\u0301" * 40, 0),
    ],
)
def test_the_cursor_goes_back_to_where_the_draft_began(printed, draft, rows):
    assert printed(Token(draft), Retract(), Token("391")) == f"{draft}\r{UP * rows}{ERASE}391\n"


def test_notes_and_the_text_before_a_call_stay(printed):
    before = Token("First."), ToolCall(SkillCall(None, "add", {}))
    sent = printed(*before, Token("999"), SkillsChosen(()), Retract(), Token("391"))
    assert sent == f"First.\n> add()\n999\nskills: none\n\r{UP * 2}{ERASE}skills: none\n391\n"


@pytest.mark.parametrize(("draft", "term"), [("999\n" * 24, "xterm"), ("999", "dumb")])
def test_a_draft_that_cannot_be_erased_is_withdrawn_in_words(printed, draft, term):
    sent = printed(Token(draft), Retract(), Token("391"), term=term)
    assert sent.endswith(f"999\n{WITHDRAWN}\n391\n")
