"""A sheet's cells, and what its file says about them."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from skillgraph.support.textfiles import UnreadableFile

MAX_CELLS = 2_000_000

Row = Sequence[Any]
Rows = dict[int, Row]
"""By their numbers in the file."""


class Quantity(NamedTuple):
    value: float
    unit: str = ""


class MergedRange(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


@dataclass
class Sheet:
    """Only filled cells are kept, so a far one costs nothing. Rows and columns count from 1."""

    title: str = ""
    rows: dict[int, dict[int, Any]] = field(default_factory=dict)
    merged: list[MergedRange] = field(default_factory=list)
    summing: set[tuple[int, int]] = field(default_factory=set)
    """The row and column of each formula that sums up its own column."""
    hidden: set[int] = field(default_factory=set)
    bold: set[int] = field(default_factory=set)
    """The rows with a number in bold type."""
    lengths: dict[int, int] = field(default_factory=dict)
    """How many fields each line of a CSV file has."""
    decimal_mark: str = "."
    """The likely one, which settles a tie."""
    uncalculated: bool = False
    cells: int = 0

    def put(self, row: int, column: int, value: object) -> None:
        if isinstance(value, str):
            value = " ".join(unicodedata.normalize("NFC", value).split())
        if value is not None and value != "":
            self.rows.setdefault(row, {})[column] = value
            self.cells += 1
            check_cells(self.cells)

    def within(self, columns: Sequence[int]) -> Rows:
        """The rows that have something in these columns, in order."""
        rows = ((n, [self.rows[n].get(column) for column in columns]) for n in sorted(self.rows))
        return {n: row for n, row in rows if width(row)}


class TooLarge(UnreadableFile):
    """Its message lacks the file's name, which goes in front."""


def check_cells(cells: int) -> None:
    if cells > MAX_CELLS:
        raise TooLarge(f"has over {MAX_CELLS:,} cells. Save the part that you need.")


def width(row: Row) -> int:
    """How many of its cells are filled."""
    return len(row) - row.count(None)


def is_placeholder(cell: object) -> bool:
    """It only says that there is no value, as "--", ".." and "N/A" do."""
    return isinstance(cell, str) and cell.lower().strip("-–—.…") in (
        "",
        "n/a",
        "#n/a",
        "null",
        "nan",
    )


def cell_text(cell: object) -> str:
    if isinstance(cell, Quantity):
        return f"{cell.value:.15g} {cell.unit}".replace(" %", "%").strip()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return "" if cell is None else str(cell)
