"""Tell the model something in mid-conversation, without changing what it was sent before.

A note is saved on the message that it comes with. So every later request repeats it in the same
place, and it goes when a summary or an edit removes that message.
"""

from collections.abc import Iterable, Mapping, Sequence

from langchain_core.messages import AnyMessage, BaseMessage, HumanMessage

from skillgraph.middleware.base import M, Request, extended, with_instructions
from skillgraph.models.aside import IS_NOTE

NOTES = "notes"
ADDS_TOOLS = "adds_tools"
"""On a request's message: the names of the tools that the model has from there on."""
START = -1  # the place before the first message

Note = Mapping[str, str]
"""A text for each topic. A later text on the same topic takes the place of the earlier one."""


def note_on(message: BaseMessage, author: str) -> Note:
    # Saved as pairs, since a JSON column may reorder a dict.
    return dict(message.additional_kwargs.get(NOTES, {}).get(author, ()))


def told(messages: Sequence[BaseMessage], author: str) -> Note:
    """The latest text on each topic, in the order in which the topics came up."""
    return {topic: text for m in messages for topic, text in note_on(m, author).items()}


def news(note: Note, messages: Sequence[BaseMessage], author: str) -> Note:
    """The part of `note` that `messages` do not tell already."""
    known = told(messages, author)
    return {topic: text for topic, text in note.items() if known.get(topic) != text}


def noted(message: M, author: str, note: Note) -> M:
    """A copy that carries `note`. Its id is the same, so in the state it replaces `message`."""
    notes = {**message.additional_kwargs.get(NOTES, {}), author: [*map(list, note.items())]}
    return marked(message, **{NOTES: notes})


def marked(message: M, **marks: object) -> M:
    return message.model_copy(update={"additional_kwargs": message.additional_kwargs | marks})


def with_notes(messages: Sequence[AnyMessage], author: str) -> list[AnyMessage]:
    texts = ("\n".join(filter(None, note_on(message, author).values())) for message in messages)
    return _with_texts(messages, dict(enumerate(texts)))


def arrivals(messages: Sequence[AnyMessage]) -> dict[str, int]:
    """For each tool that was added in mid-conversation, the place of the message that added it."""
    marks = (message.additional_kwargs.get(ADDS_TOOLS, ()) for message in messages)
    return {name: place for place, names in enumerate(marks) for name in names}


def with_lines(request: Request, lines: Iterable[tuple[int, str]]) -> Request:
    """Each line goes with the message at its place, or at `START` into the system prompt."""
    texts: dict[int, str] = {}
    for place, line in lines:
        texts[place] = f"{texts[place]}\n{line}" if place in texts else line
    if START in texts:
        request = with_instructions(request, texts[START])
    return request.override(messages=_with_texts(request.messages, texts))


def _with_texts(messages: Sequence[AnyMessage], texts: Mapping[int, str]) -> list[AnyMessage]:
    """A text goes before a user's message, and at the end of any other."""
    shown: list[AnyMessage] = []
    for place, message in enumerate(messages):
        if not (text := texts.get(place)):
            shown.append(message)
        elif isinstance(message, HumanMessage):
            shown += [HumanMessage(text, additional_kwargs={IS_NOTE: True}), message]
        else:
            shown.append(extended(message, text))
    return shown
