"""A translated lesson, `NAME.zh.ipynb`, has prose of its own and the English lesson's code."""

from pathlib import Path

import nbformat

from skillgraph.lesson.exercises import fingerprint

TRANSLATES = "translates"  # in a cell's metadata: the fingerprint of the English cell


def is_translation(notebook: Path) -> bool:
    return len(notebook.suffixes) > 1


def translations(notebook: Path) -> list[Path]:
    return sorted(notebook.parent.glob(f"{notebook.stem}.*.ipynb"))


def in_step(
    english: nbformat.NotebookNode, translated: nbformat.NotebookNode
) -> nbformat.NotebookNode:
    """The English notebook with the translated prose. New or changed prose stays English."""
    prose = {cell.metadata.get(TRANSLATES): cell.source for cell in translated.cells}
    result: nbformat.NotebookNode = nbformat.from_dict(english)
    for cell in result.cells:
        if cell.cell_type == "markdown":
            cell.metadata[TRANSLATES] = key = fingerprint(cell.source)
            cell.source = prose.get(key, cell.source)
    return result
