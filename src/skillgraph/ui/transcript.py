"""A thread as both chats show it, and what the user's actions do to it before the agent answers."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from skillgraph.errors import SkillgraphError
from skillgraph.events import File, Turn
from skillgraph.files.giving import safe_name
from skillgraph.files.intake import Attachment
from skillgraph.ui.exchange import Exchange
from skillgraph.ui.fragments import CALL_STATES, Picture, approval_html, download_html, folder_html
from skillgraph.ui.words import words


class OutOfDate(SkillgraphError):
    """The thread has moved on since it was drawn. Nothing was done."""


def export_name(title: str) -> str:
    return safe_name(re.sub(r"[/\\]", " ", title) + ".md")


class Transcript:
    """A thread's exchanges. `updated` says how new they are, and `running` that more will come."""

    def __init__(
        self, turns: Sequence[Turn], language: str = "en", picture: Picture | None = None
    ) -> None:
        self.exchanges: list[Exchange] = []
        self.language, self._say, self._picture = language, words(language), picture
        self.updated: str | None = None
        self.folder: Sequence[File] = ()
        self.running = bool(turns) and turns[-1].status == "running"
        self.offers_download = False
        for turn in turns:
            self._add(Exchange.from_turn(turn))

    @property
    def last(self) -> Exchange | None:
        return self.exchanges[-1] if self.exchanges else None

    def offer_download(self) -> None:
        """If the last turn failed for want of the local model, show a card, not the error."""
        if (last := self.last) and last.failure == "model-not-fetched":
            last.error, last.dropped, self.offers_download = "", False, True

    def view(self, start: int = 0) -> dict[str, Any]:
        """The thread as JSON for the browser, with the exchanges from index `start` on."""
        pending = self.last.pending if self.last and not self.running else ()
        return {
            "views": [exchange.view() for exchange in self.exchanges[start:]],
            "turns": len(self.exchanges),
            "updated": self.updated,
            "running": self.running,
            "pending": [
                {
                    "id": c.id,
                    "tool": c.tool,
                    "args": c.args,
                    "account": c.account,
                    "html": approval_html(c, self.language),
                }
                for c in pending
            ],
            "folder": folder_html(self.folder, self._say),
            "download": download_html(self._say) if self.offers_download else None,
        }

    def ask(
        self,
        message: str,
        files: Sequence[Attachment],
        replacing: int | None,
        without_files: Sequence[str] = (),
    ) -> Exchange:
        if (last := self.last) and last.status == "waiting":  # The message drops the calls.
            last.steps = [
                replace(step, outcome="not-run") if step in last.pending else step
                for step in last.steps
            ]
            last.status, last.pending = "stopped", ()
        replaced = self.exchanges[replacing - 1 :] if replacing else []
        for exchange in replaced:
            exchange.replaced = True
        kept = [f for each in replaced[:1] for f in each.attachments if f.name not in without_files]
        # With no type, as a picture cannot be loaded before the turn has saved it.
        sent = (File(file[0], "", len(file[1])) for file in files if isinstance(file, tuple))
        return self._add(Exchange(message, attachments=(*kept, *sent)))

    def resume(self, call_ids: Iterable[str]) -> Exchange:
        if not (last := self.last) or {call.id for call in last.pending} != set(call_ids):
            raise OutOfDate("That was decided or dropped elsewhere, so this click did nothing.")
        last.resume()
        return last

    def retry(self, number: int) -> Exchange:
        if not (last := self.last) or last.number != number or last.pending:
            raise OutOfDate("The thread has moved on, so this click did nothing.")
        last.retry()
        return last

    def markdown(self, title: str) -> str:
        """The whole thread, to keep."""
        return "\n\n".join([f"# {title}", *map(self._section, self.exchanges)]) + "\n"

    def _add(self, exchange: Exchange) -> Exchange:
        if self.last:
            self.last.is_last = False
        self.exchanges.append(exchange)
        exchange.number, exchange.is_last = len(self.exchanges), True
        exchange.language, exchange.picture = self._say.language, self._picture
        return exchange

    def _section(self, exchange: Exchange) -> str:
        say = self._say
        parts = [f"## {say('You, before an edit') if exchange.replaced else say('You')}"]
        parts += [exchange.message, *(f"*{file.name}*" for file in exchange.attachments)]
        parts.append(f"## {say('Agent')}")
        for step in exchange.steps:
            if isinstance(step, str):
                parts.append(step)
                continue
            text = f"{json.dumps(step.args, ensure_ascii=False)}\n{step.result or ''}".strip()
            fence = "```" + max(re.findall("`+", text), default="")
            state = say(CALL_STATES[exchange.state_of(step)])
            parts.append(f"`{step.tool}`: {state}\n{fence}\n{text}\n{fence}")
        notes = [*exchange.warnings, *(["Stopped"] if exchange.status == "stopped" else [])]
        parts += [f"*{file.name}*" for file in exchange.files]
        parts += [f"> {say.known(note)}" for note in notes]
        for reply in exchange.earlier_replies:
            parts += [f"### {say('An earlier reply')}", reply]
        return "\n\n".join(parts)
