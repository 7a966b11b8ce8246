"""A query's rows as a file to keep. Text in a cell stays text: it never becomes a formula."""

import csv
import io
from collections.abc import Sequence

from skillgraph.errors import extra
from skillgraph.files.tables.sheet import Row

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠")


def as_csv(columns: Sequence[str], rows: Sequence[Row]) -> bytes:
    text = io.StringIO()
    # With every text quoted, a semicolon inside one starts no new cell in any country's Excel.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_defused(_tidy(cell)) for cell in row] for row in [columns, *rows])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def as_xlsx(columns: Sequence[str], rows: Sequence[Row]) -> bytes:
    with extra("files", "Writing a spreadsheet"):
        from xlsxwriter import Workbook

    with Workbook(file := io.BytesIO(), {"in_memory": True, "nan_inf_to_errors": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        for down, row in enumerate([columns, *rows]):
            for across, cell in enumerate(map(_tidy, row)):
                if isinstance(cell, int | float):
                    sheet.write_number(down, across, cell)
                elif cell is not None:
                    sheet.write_string(down, across, str(cell), None if down else bold)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return file.getvalue()


def _tidy(cell: object) -> object:
    """Without the noise that adding floats leaves, and with no ".0"."""
    if not isinstance(cell, float):
        return cell
    return int(cell) if cell.is_integer() else float(f"{cell:.15g}")


def _defused(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS)
    is_phone_number = isinstance(cell, str) and cell.removeprefix("+").isdecimal()
    return f"'{cell}" if is_formula and not is_phone_number else cell
