"""The cards on which the user approves, edits or rejects tool calls."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

import ipywidgets as widgets

from skillgraph.events import Decision, SkillCall
from skillgraph.support.untrusted import TooDeep, load_json
from skillgraph.ui.controls import box, button, styled
from skillgraph.ui.fragments import approval_html, error_html
from skillgraph.ui.words import Words


def approval_cards(
    calls: Sequence[SkillCall], resume: Callable[[dict[str, Decision]], object], say: Words
) -> list[Any]:
    """One card for each call. `resume` gets the decisions, by call id, once all are made."""
    decisions: dict[str, Decision] = {}

    def decide(call_id: str, decision: Decision) -> None:
        if call_id not in decisions:  # a double click decides once
            decisions[call_id] = decision
            if len(decisions) == len(calls):
                resume(decisions)

    return [_Card(call, partial(decide, call.id), say).widget for call in calls]


class _Card:
    def __init__(self, call: SkillCall, decide: Callable[[Decision], None], say: Words) -> None:
        self._call, self._decide, self._say = call, decide, say
        self._editors: dict[str, Any] = {}
        self._request = box("sg-stack", [widgets.HTML(approval_html(call, say.language))])
        self._problem = widgets.HTML()
        self._edit_button = button(say("Edit"), self._edit)
        self._reason = widgets.Text(
            placeholder=say("Reason, if you reject"), continuous_update=False
        )
        self._actions = [
            button(say("Approve"), self._approve, "sg-primary"),
            self._edit_button,
            button(say("Reject"), self._reject),
            styled(self._reason, "sg-input"),
        ]
        self.widget = box(
            "sg-card", [self._request, self._problem, box("sg-actions", self._actions)]
        )

    def _edit(self) -> None:
        if self._editors:
            return
        self._edit_button.disabled = True
        rows = []
        for name, value in self._call.args.items():
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            editor = widgets.Textarea(
                text, rows=min(text.count("\n") + 1, 8), continuous_update=False
            )
            self._editors[name] = styled(editor, "sg-input")
            rows += [widgets.HTML(f'<span class="sg-muted">{escape(name)}</span>'), editor]
        heading = self._request.children[0]
        heading.value = approval_html(replace(self._call, args={}), self._say.language)
        self._request.children = (heading, *rows)

    def _approve(self) -> None:
        args = dict(self._call.args)
        for name, editor in self._editors.items():
            try:
                is_text = isinstance(args[name], str)
                args[name] = editor.value if is_text else load_json(editor.value, name)
            except TooDeep as error:
                self._problem.value = error_html(str(error))
                return
            except ValueError:
                self._problem.value = error_html(
                    self._say(
                        "{0} must be JSON, such as 3 or true, and {1} is not.", name, editor.value
                    )
                )
                return
        self._finish(Decision("approve") if args == self._call.args else Decision("edit", args))

    def _reject(self) -> None:
        self._finish(Decision("reject", reason=self._reason.value.strip()))

    def _finish(self, decision: Decision) -> None:
        # The card stays, or a double click would land on the one that took its place.
        for control in (*self._actions, *self._editors.values()):
            control.disabled = True
        self._decide(decision)
