"""A draft on the terminal is withdrawn in words."""

import pytest

from skillgraph.cli.screen import WITHDRAWN
from skillgraph.cli.terminal import follow
from skillgraph.events import Done, Retract, SkillCall, Token, ToolCall, Turn


@pytest.mark.parametrize(
    ("before", "printed", "is_withdrawn"),
    [
        ([Token("999")], "999\n391\n", True),
        ([], "391\n", False),
        ([Token("First."), ToolCall(SkillCall(None, "add", {}))], "First.\n391\n", False),
    ],
)
def test_only_the_text_since_the_last_call_is_withdrawn(capsys, before, printed, is_withdrawn):
    events = [*before, Retract(), Token("391"), Done(Turn("t", "Go"))]
    follow((event for event in events), live=True)
    out, err = capsys.readouterr()
    assert (out, WITHDRAWN in err) == (printed, is_withdrawn)
