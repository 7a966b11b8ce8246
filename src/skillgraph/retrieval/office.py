"""Spreadsheet files as rows."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from skillgraph.errors import SkillgraphError
from skillgraph.extras import extra
from skillgraph.textfiles import UnreadableFile

SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
MAX_UNPACKED_BYTES = 200_000_000
MAX_CELLS = 2_000_000


@contextmanager
def _opening(data: bytes, name: str) -> Iterator[BytesIO]:
    try:
        if zipfile.is_zipfile(BytesIO(data)):
            parts = zipfile.ZipFile(BytesIO(data)).infolist()
            if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
                raise UnreadableFile(
                    f"{name} unpacks to over {MAX_UNPACKED_BYTES:,} bytes. Save a part of it."
                )
        with extra("files", f"Reading {name}"):
            yield BytesIO(data)
    except SkillgraphError:
        raise
    except Exception as error:  # a damaged file can raise nearly anything
        raise UnreadableFile(
            f"{name} cannot be opened ({str(error)[:100]}). It is damaged, has a password, or is "
            "not what its name says. Save it again, without a password."
        ) from error


def sheets(data: bytes, name: str) -> dict[str, list[list[Any]]]:
    """Each visible sheet's rows. A formula gives the value that was last saved for it."""
    with _opening(data, name) as file:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        book, found, cells = CalamineWorkbook.from_filelike(file), {}, 0
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name)
                check_cells(name, cells := cells + sheet.height * sheet.width)
                rows: list[list[Any]] = sheet.to_python()
                _repeat_merged(rows, sheet.merged_cell_ranges or [], sheet.start or (0, 0))
                found[about.name] = rows
        return found


def _repeat_merged(rows: list[list[Any]], ranges: list[Any], origin: tuple[int, int]) -> None:
    """A label that is merged down several rows belongs to each. A number would be summed twice."""
    for (top, left), (bottom, _) in ranges:
        column = left - origin[1]
        covered = rows[max(top - origin[0], 0) : max(bottom - origin[0] + 1, 0)]
        if covered and 0 <= column < len(covered[0]) and not isinstance(covered[0][column], float):
            for row in covered[1:]:
                row[column] = covered[0][column]


def check_cells(name: str, cells: int) -> None:
    if cells > MAX_CELLS:
        raise UnreadableFile(f"{name} has over {MAX_CELLS:,} cells. Save the part that you need.")


def cell_text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).strip()
