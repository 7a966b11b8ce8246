"""The visible sheets of an XLSX, XLS or ODS file, with their formats, formulas and merged ranges.

A formula gives the value that was last saved for it. python-calamine reads all three formats
in one call, but gives no number formats, without which 7% is 0.07.
"""

import re
import zipfile
from collections.abc import Iterator
from datetime import datetime, timedelta
from io import BytesIO, StringIO
from itertools import product
from typing import Any
from xml.etree.ElementTree import Element, fromstring, iterparse

from skillgraph.errors import SkillgraphError, extra
from skillgraph.files.tables.formats import as_shown
from skillgraph.files.tables.sheet import MergedRange, Quantity, Sheet, TooLarge, check_cells
from skillgraph.support.textfiles import UnreadableFile

MAX_UNPACKED_BYTES = 200_000_000
UNCALCULATED = "#UNCALCULATED"

_BOLD_WEIGHT = 700
_REFERENCE = re.compile(r"(?<![\w.])\$?([A-Z]{1,3})\$?\d+(?![\w(])")
_STRICT_NAMES = {
    b"purl.oclc.org/ooxml/spreadsheetml/": b"schemas.openxmlformats.org/spreadsheetml/2006/",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
}


def read_workbook(data: bytes, name: str) -> list[Sheet]:
    try:
        with extra("files", f"Reading {name}"):
            if data[:2] != b"PK":
                return _gathered(_xls(data))
            archive = _Archive(BytesIO(data))
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise TooLarge(f"unpacks to over {MAX_UNPACKED_BYTES:,} bytes. Save a part of it.")
            is_ods = "content.xml" in archive.namelist()
            return _gathered(_ods(archive) if is_ods else _xlsx(data, archive))
    except SkillgraphError:
        raise
    except Exception as error:  # a damaged file can raise nearly anything
        raise UnreadableFile(
            f"{name} cannot be opened ({str(error)[:100]}). It is damaged, has a password, or is "
            "not what its name says. Save it again, without a password."
        ) from error


def _gathered(sheets: Iterator[Sheet]) -> list[Sheet]:
    found = []
    for sheet in sheets:
        found.append(sheet)
        check_cells(sum(each.cells for each in found))
    return found


class _Archive(zipfile.ZipFile):
    """Without what openpyxl refuses: the namespaces of "Strict Open XML", and odd colours."""

    def open(self, *arguments: Any, **options: Any) -> BytesIO:
        with super().open(*arguments, **options) as part:
            content = part.read()
        for strict, usual in _STRICT_NAMES.items():
            content = content.replace(strict, usual)
        return BytesIO(re.sub(rb"<color [^>]*/>", b"", content))


def _xlsx(data: bytes, archive: _Archive) -> Iterator[Sheet]:
    """With the parts of `load_workbook`. Whole, it gives values or formulas but not both, fills
    the gaps between cells, and refuses the fonts and fills that many exporters write."""
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.utils import get_column_letter, range_boundaries
    from openpyxl.utils.escape import unescape
    from openpyxl.worksheet._reader import FORMULA_TAG, MERGE_TAG, ROW_TAG, WorkSheetParser

    book: Any = ExcelReader(BytesIO(data), read_only=True, keep_links=False)
    book.archive = archive
    book.read_manifest(), book.read_strings(), book.read_workbook()
    formats, bold = _xlsx_styles(archive)
    for about, part in book.parser.find_sheets():
        if about.state != "visible" or not part.Type.endswith("worksheet"):
            continue
        sheet, results, shared = Sheet(about.name), set(), set()
        parser: Any = WorkSheetParser(source := archive.open(part.target), book.shared_strings)
        parser.data_only = True
        for _, element in iterparse(source):
            if element.tag == MERGE_TAG:
                ranges: Any = (range_boundaries(each.attrib["ref"]) for each in element)
                sheet.merged += map(MergedRange._make, ranges)
            if element.tag != ROW_TAG:
                continue
            row, cells = parser.parse_row(element)
            if element.get("hidden") in ("1", "true"):
                sheet.hidden.add(row)
            for cell, written in zip(cells, element, strict=True):
                value, column = cell["value"], cell["column"]
                if (formula := written.find(FORMULA_TAG)) is not None:
                    if value is None and cell["data_type"] == "n":
                        value = UNCALCULATED
                    results.add(value in (0, UNCALCULATED))
                    copy_of = formula.get("si")  # only the first of its copies has the text
                    if _sums_up(formula.text or "", get_column_letter(column)) or copy_of in shared:
                        sheet.summing.add((row, column))
                        shared |= {copy_of} - {None}
                if isinstance(value, str):
                    value = unescape(value)
                elif value is not None and cell["style_id"] in bold:
                    sheet.bold.add(row)
                form = formats.get(cell["style_id"], "")
                sheet.put(row, column, as_shown(value, form, book.wb.epoch))
            element.clear()
        sheet.uncalculated = results == {True}
        yield sheet


def _xlsx_styles(archive: _Archive) -> tuple[dict[int, str], set[int]]:
    """The number format of each style, and the styles that are bold."""
    from openpyxl.styles.numbers import BUILTIN_FORMATS

    if "xl/styles.xml" not in archive.namelist():
        return {}, set()
    root = fromstring(archive.read("xl/styles.xml"))
    codes = dict.fromkeys([*range(27, 37), *range(50, 59)], "y-m-d")  # East Asia's built-in dates
    codes |= BUILTIN_FORMATS
    for each in root.iterfind("{*}numFmts/*"):
        codes[int(each.attrib["numFmtId"])] = each.get("formatCode", "")
    bold_fonts = {
        str(place)
        for place, font in enumerate(root.iterfind("{*}fonts/*"))
        if any(mark.get("val") not in ("0", "false") for mark in font.iterfind("{*}b"))
    }
    styles = list(enumerate(root.iterfind("{*}cellXfs/*")))
    formats = {place: codes.get(int(style.get("numFmtId", 0)), "") for place, style in styles}
    return formats, {place for place, style in styles if style.get("fontId") in bold_fonts}


def _xls(data: bytes) -> Iterator[Sheet]:
    import xlrd

    book: Any = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    epoch = datetime(1904, 1, 1) if book.datemode else datetime(1899, 12, 30)
    for page in (page for page in book.sheets() if not page.visibility):
        sheet = Sheet(page.name)
        sheet.merged = [
            MergedRange(left + 1, top + 1, right, bottom)
            for top, bottom, left, right in page.merged_cells
        ]
        sheet.hidden = {row + 1 for row, about in page.rowinfo_map.items() if about.hidden}
        for row, cells in enumerate(page.get_rows(), 1):
            for column, cell in enumerate(cells, 1):
                value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    value = xlrd.error_text_from_code[value]
                elif cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                    style = book.xf_list[cell.xf_index]
                    if book.font_list[style.font_index].weight >= _BOLD_WEIGHT:
                        sheet.bold.add(row)
                    form = book.format_map.get(style.format_key)
                    code = form and form.format_str
                    is_date = cell.ctype == xlrd.XL_CELL_DATE
                    value = as_shown(value, code or ("y-m-d" if is_date else ""), epoch)
                sheet.put(row, column, value)
        yield sheet


def _ods(archive: _Archive) -> Iterator[Sheet]:
    from openpyxl.utils import get_column_letter

    content = fromstring(archive.read("content.xml"))
    unseen = {
        _about(style)["name"]
        for style in content.iterfind("{*}automatic-styles/*")
        if any(_about(each).get("display") == "false" for each in style)
    }
    for table in content.iterfind("{*}body/*/{*}table"):
        if _about(table).get("style-name") in unseen:
            continue
        sheet, row = Sheet(_about(table)["name"]), 1
        for line in table.iterfind(".//{*}table-row"):
            rows, column = range(row, row + int(_about(line).get("number-rows-repeated", 1))), 1
            for cell in line:
                about = _about(cell)
                columns = range(column, column + int(about.get("number-columns-repeated", 1)))
                if (
                    not cell.tag.endswith("covered-table-cell")
                    and (value := _ods_value(cell)) != ""
                ):
                    for place in product(rows, columns):
                        sheet.put(*place, value)
                    across = int(about.get("number-columns-spanned", 1))
                    down = int(about.get("number-rows-spanned", 1))
                    if across * down > 1:
                        sheet.merged.append(
                            MergedRange(column, row, column + across - 1, row + down - 1)
                        )
                    formula = re.sub(r"^\w+:=|(?<=[\[:])\.", "", about.get("formula", ""))
                    if _sums_up(formula, get_column_letter(column)):
                        sheet.summing.add((row, column))
                    if _about(line).get("visibility", "visible") != "visible":
                        sheet.hidden.update(rows)
                column = columns.stop
            row = rows.stop
        yield sheet


def _about(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _ods_value(cell: Element) -> object:
    from pydantic import TypeAdapter

    for gap in (each for each in cell.iter() if each.tag.endswith(("}s", "}tab", "}line-break"))):
        gap.text = " "
    about = _about(cell)
    shown = " ".join("".join(each.itertext()) for each in cell.iterfind("{*}p")).strip()
    match about.get("value-type"):
        case "percentage":
            return Quantity(float(about["value"]) * 100, "%")
        case "currency":
            return Quantity(float(about["value"]), about.get("currency", ""))
        case "float" if not re.fullmatch(r"0\d[\d -]*", shown):
            return float(about["value"])
        case "date":
            return datetime.fromisoformat(about["date-value"])
        case "time":
            length = TypeAdapter(timedelta).validate_python(about["time-value"])
            return length if length.days else (datetime.min + length).time()
    return shown or (UNCALCULATED if "formula" in about and not len(cell) else "")


def _sums_up(formula: str, column: str) -> bool:
    """It works on several cells of its own column, and on no others. A running balance does not."""
    columns = _REFERENCE.findall(formula)
    is_own = len(columns) > 1 and set(columns) == {column} and "!" not in formula
    return is_own or (formula.startswith("SUBTOTAL(") and not columns)  # a table's own last row
