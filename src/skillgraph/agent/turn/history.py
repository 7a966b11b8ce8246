"""A conversation that began elsewhere, as the start of a new thread."""

from collections.abc import Sequence

from langchain_core.messages import BaseMessage

from skillgraph.agent.turn.recovery import naming_files
from skillgraph.files.intake import checked
from skillgraph.memory.files import ThreadFiles

FILES = "files"  # in a message's additional_kwargs: what was attached to it


def with_checked_files(history: Sequence[BaseMessage]) -> list[BaseMessage]:
    return [_with_files(m, checked(files_of(m))) if files_of(m) else m for m in history]


def files_of(message: BaseMessage) -> list[tuple[str, bytes]]:
    return list(message.additional_kwargs.get(FILES) or ())


def earlier_messages(history: Sequence[BaseMessage], kept: ThreadFiles) -> list[BaseMessage]:
    """The user's messages are known as such, and each names its files as the thread has them."""
    messages = []
    for place, given in enumerate(history):
        message = _with_files(given, [])
        if message.type == "human":
            message = message.model_copy(update={"id": f"turn-0.{place}"})
            message = naming_files(message, kept.add(files_of(given), attached=True))
        messages.append(message)
    return messages


def _with_files(message: BaseMessage, files: list[tuple[str, bytes]]) -> BaseMessage:
    others = {name: value for name, value in message.additional_kwargs.items() if name != FILES}
    return message.model_copy(
        update={"additional_kwargs": {**others, FILES: files} if files else others}
    )
