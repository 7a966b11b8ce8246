"""A guide as a skill of the open SKILL.md standard."""

import os
from pathlib import Path

import yaml

from skillgraph.support.textfiles import write_atomically
from skillgraph.toolbox.flags import ToolboxError
from skillgraph.toolbox.workflows.store import Workflow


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
