"""Keep a user's workflows in a LangGraph store, and export one as a SKILL.md."""

import os
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

import yaml
from langgraph.store.base import BaseStore, Item

from skillgraph.context import DEFAULT_USER
from skillgraph.memory.base import EVERYTHING, namespace
from skillgraph.middleware.flags import ToolboxError
from skillgraph.support.textfiles import write_atomically

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Workflow:
    """How a kind of job was done. `request` is the message that it was first learned from."""

    id: str
    objective: str
    request: str
    steps: tuple[str, ...]
    tips: tuple[str, ...] = ()
    specifics: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    successes: int = 1
    failures: int = 0

    @property
    def guide(self) -> str:
        lines = [self.objective, *(f"{n}. {step}" for n, step in enumerate(self.steps, 1))]
        lines += [f"Tip: {tip}" for tip in self.tips]
        lines += [f"Detail: {detail}" for detail in self.specifics]
        return "\n".join(lines)


def search_text(objective: str, request: str) -> str:
    """The next request may resemble either the objective or the earlier request."""
    return f"{objective}\n{request}"


class Workflows:
    """Lists, searches and deletes the workflows of one user. The store must index "text"."""

    def __init__(self, store: BaseStore, user: str = DEFAULT_USER) -> None:
        self._store = store
        self._namespace = namespace("workflows", user)

    def all(self) -> list[Workflow]:
        items = self._store.search(self._namespace, limit=EVERYTHING)
        return sorted(map(_read, items), key=lambda workflow: workflow.id)

    def search(self, query: str, k: int = 3, min_similarity: float = 0) -> list[Workflow]:
        """The `k` workflows nearest in meaning, nearest first."""
        # Looking first spares a user with no workflows the loading of the encoder.
        if k < 1 or not query.strip() or not self._store.search(self._namespace, limit=1):
            return []
        items = self._store.search(self._namespace, query=query, limit=k)
        if items and all(item.score is None for item in items):
            raise ToolboxError(
                "The store has no vector index, so it cannot search workflows. "
                "Use open_memory().store, or give yours an index of the field 'text'."
            )
        items.sort(key=lambda item: (-round(item.score or 0, 4), item.key))
        return [_read(item) for item in items if (item.score or 0) >= min_similarity]

    def __contains__(self, workflow_id: str) -> bool:
        return self._store.get(self._namespace, workflow_id) is not None

    def get(self, workflow_id: str) -> Workflow:
        if item := self._store.get(self._namespace, workflow_id):
            return _read(item)
        known = ", ".join(workflow.id for workflow in self.all()[:10])
        advice = f"The ids include: {known}." if known else "None has been learned yet."
        raise ToolboxError(f"There is no workflow {workflow_id!r}. {advice}")

    def save(self, workflow: Workflow) -> None:
        value = {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(workflow).items()}
        text = search_text(workflow.objective, workflow.request)
        self._store.put(
            self._namespace, workflow.id, {**value, "format": FORMAT_VERSION, "text": text}
        )

    def delete(self, workflow_id: str) -> None:
        self._store.delete(self._namespace, self.get(workflow_id).id)


def _read(item: Item) -> Workflow:
    if item.value["format"] > FORMAT_VERSION:
        raise ToolboxError(
            f"The workflow {item.key!r} was saved by a newer Skillgraph. Upgrade to read it."
        )
    values: dict[str, Any] = {field.name: item.value[field.name] for field in fields(Workflow)}
    values |= {name: tuple(value) for name, value in values.items() if isinstance(value, list)}
    return Workflow(**values)


def export_skill(workflow: Workflow, folder: str | os.PathLike[str]) -> Path:
    """Write `folder/ID/SKILL.md`, and return its path. An existing skill is never replaced."""
    if not workflow.id.replace("-", "").isalnum():
        raise ToolboxError(f"{workflow.id!r} cannot name a skill. Use letters, digits and hyphens.")
    path = Path(folder, workflow.id, "SKILL.md")
    if path.exists():
        raise ToolboxError(f"{path} exists already. Move it away, or export to another folder.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _markdown(workflow))
    except OSError as error:
        raise ToolboxError(f"Cannot write {path}: {error.strerror}. Use another folder.") from error
    return path


def _markdown(workflow: Workflow) -> str:
    fields = {
        "name": workflow.id,
        "description": workflow.objective,
        "allowed-tools": " ".join(workflow.tools),
    }
    frontmatter = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=1000)
    _, _, instructions = workflow.guide.partition("\n")
    return (
        f"---\n{frontmatter}---\n\n# {workflow.objective}\n\n"
        f"## Use cases\n\n- {workflow.request}\n\n## Instructions\n\n{instructions}\n"
    )
