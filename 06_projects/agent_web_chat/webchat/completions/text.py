"""A turn's events as the one text that such a client shows."""

import json
import re

from skillgraph.events import Event, Retract, SkillsChosen, Token, ToolCall, Turn
from skillgraph.ui import Exchange
from webchat.site import file_url

CORRECTION = "\n\n*That was a draft. The answer:*\n\n"


class StreamedText:
    """What is sent cannot be taken back. So from its first figure on, a reply in a turn with
    skills waits until its sources have been checked, which may replace it."""

    def __init__(self) -> None:
        self._written, self._sent, self._has_skills = "", 0, False

    def read(self, event: Event) -> str:
        match event:
            case SkillsChosen(skills):
                self._has_skills = bool(skills)
            case Token(text):
                self._written += text
                figure = re.search(r"\d", self._written) if self._has_skills else None
                return self._up_to(figure.start() if figure else len(self._written))
            case Retract():
                was_seen = self._sent > 0
                self._written, self._sent = "", 0
                return CORRECTION if was_seen else ""
            case ToolCall() if self._written:
                preamble = self.rest()
                self._written, self._sent = "", 0
                return f"{preamble}\n\n"
        return ""

    def rest(self) -> str:
        return self._up_to(len(self._written))

    def _up_to(self, end: int) -> str:
        start, self._sent = self._sent, max(self._sent, end)
        return self._written[start:end]


def postscript(turn: Turn, base_url: str) -> str:
    """What the chat's own page shows beside a reply."""
    lines = [f"Warning: {line}" for line in Exchange.from_turn(turn).warnings]
    for file in turn.files:
        label = re.sub(r"([][`*_\\])", r"\\\1", file.name)
        lines.append(f"[{label}](<{base_url}{file_url(turn.thread_id, file.name)}>)")
    for account in sorted({call.account for call in turn.pending if call.account}):
        lines.append(f"First connect your {account} account, under Skills at <{base_url}>.")
    if turn.pending:
        lines.append("This needs your approval, and has not run:")
        for call in turn.pending:
            # Indented, and with invisible characters spelt out, so that it can hide nothing.
            args = json.dumps(call.args, ensure_ascii=False, indent=2, default=str)
            shown = "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in args)
            lines.append("    " + f"{call.tool} {shown}".replace("\n", "\n    "))
        lines.append(f"Reply **approve** or **reject**. (Thread {turn.thread_id})")
    return "\n\n".join(lines)
