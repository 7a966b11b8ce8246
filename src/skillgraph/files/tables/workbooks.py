"""The visible sheets of an XLSX, XLS or ODS file, with their formats, formulas and merged ranges.

A formula gives the value that was last saved for it.
"""

import re
import zipfile
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import lru_cache
from io import BytesIO, StringIO
from itertools import product
from typing import Any
from xml.etree.ElementTree import Element, fromstring, iterparse

import regex

from skillgraph.errors import SkillgraphError, extra
from skillgraph.files.tables.sheet import Number, Sheet, TooLarge, check_cells
from skillgraph.support.textfiles import UnreadableFile

MAX_UNPACKED_BYTES = 200_000_000
UNCALCULATED = "#UNCALCULATED"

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
    """Excel's "Strict Open XML" has other namespaces, which openpyxl does not know."""

    def open(self, *arguments: Any, **options: Any) -> BytesIO:
        with super().open(*arguments, **options) as part:
            content = part.read()
        for strict, usual in _STRICT_NAMES.items():
            content = content.replace(strict, usual)
        return BytesIO(content)


def _xlsx(data: bytes, archive: _Archive) -> Iterator[Sheet]:
    """With the parts of `load_workbook`. Whole, it gives values or formulas but not both, fills
    the gaps between cells, and refuses the fonts and fills that many exporters write."""
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.styles.numbers import BUILTIN_FORMATS
    from openpyxl.utils import get_column_letter, range_boundaries
    from openpyxl.utils.escape import unescape
    from openpyxl.worksheet._reader import FORMULA_TAG, MERGE_TAG, ROW_TAG, WorkSheetParser

    book: Any = ExcelReader(BytesIO(data), read_only=True, keep_links=False)
    book.archive = archive
    book.read_manifest(), book.read_strings(), book.read_workbook()
    has_styles = "xl/styles.xml" in archive.namelist()
    styles = fromstring(archive.read("xl/styles.xml")) if has_styles else Element("none")
    codes = dict.fromkeys([*range(27, 37), *range(50, 59)], "y-m-d")  # East Asia's built-in dates
    codes |= BUILTIN_FORMATS
    for each in styles.iterfind("{*}numFmts/*"):
        codes[int(each.attrib["numFmtId"])] = each.get("formatCode", "")
    used = enumerate(styles.iterfind("{*}cellXfs/*"))
    formats = {place: codes.get(int(each.get("numFmtId", 0)), "") for place, each in used}

    for about, part in book.parser.find_sheets():
        if about.state != "visible" or not part.Type.endswith("worksheet"):
            continue
        sheet, results, shared = Sheet(about.name), set(), set()
        parser: Any = WorkSheetParser(source := archive.open(part.target), book.shared_strings)
        parser.data_only = True
        for _, element in iterparse(source):
            if element.tag == MERGE_TAG:
                ranges: Any = (range_boundaries(each.attrib["ref"]) for each in element)
                sheet.merged += ranges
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
                form = formats.get(cell["style_id"], "")
                sheet.put(row, column, _as_shown(value, form, book.wb.epoch))
            element.clear()
        sheet.uncalculated = results == {True}
        yield sheet


def _xls(data: bytes) -> Iterator[Sheet]:
    import xlrd

    book: Any = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    epoch = datetime(1904, 1, 1) if book.datemode else datetime(1899, 12, 30)
    for page in (page for page in book.sheets() if not page.visibility):
        sheet = Sheet(page.name)
        sheet.merged = [(c + 1, r + 1, right, bottom) for r, bottom, c, right in page.merged_cells]
        sheet.hidden = {row + 1 for row, about in page.rowinfo_map.items() if about.hidden}
        for row, cells in enumerate(page.get_rows(), 1):
            for column, cell in enumerate(cells, 1):
                value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    value = xlrd.error_text_from_code[value]
                elif cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                    form = book.format_map.get(book.xf_list[cell.xf_index].format_key)
                    code = form and form.format_str
                    is_date = cell.ctype == xlrd.XL_CELL_DATE
                    value = _as_shown(value, code or ("y-m-d" if is_date else ""), epoch)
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
                        sheet.merged.append((column, row, column + across - 1, row + down - 1))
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
            return Number(float(about["value"]) * 100, "%")
        case "currency":
            return Number(float(about["value"]), about.get("currency", ""))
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


def _as_shown(value: object, form: str, epoch: datetime) -> object:
    """What a number's format makes of it, but with all of its decimals."""
    if not isinstance(value, int | float) or isinstance(value, bool):
        return value
    kind, detail = _meaning(form)
    if kind == "date" and 0 <= value < 2_958_466:  # up to the year 9999
        from openpyxl.utils.datetime import from_excel

        return from_excel(value, epoch)
    if kind == "duration":
        return Number(value * 24, "hours")
    if kind == "code" and value >= 0 and value % 1 == 0:
        digits = list(str(int(value)).zfill(detail.count("0")))
        shown = [(digits.pop() if digits else "") if c in "0#" else c for c in reversed(detail)]
        return "".join([*digits, *reversed(shown)])
    if kind == "unit":
        return Number(value * 100 if detail == "%" else value, detail.strip('"'))
    return value


@lru_cache(maxsize=1000)
def _meaning(form: str) -> tuple[str, str]:
    from openpyxl.styles.numbers import is_date_format, is_timedelta_format

    if is_timedelta_format(form):
        return "duration", ""
    if is_date_format(form):
        return "date", ""
    if "%" in form:  # in quotes it is only a sign, and does not multiply
        return "unit", "%" if "%" in re.sub(r'"[^"]*"|\\.', "", form) else '"%"'
    if currency := regex.search(r"(?<=\[\$)[^-\]]+|(?<!\[)\p{Sc}", form):
        return "unit", currency[0]
    mask = re.sub(r'\[.*?\]|[\\"]', "", form.split(";")[-1 if form.startswith("[<") else 0])
    is_code = re.fullmatch(r"[-0#()+ ]+", mask) and re.search(r"^00|^\+.{7}|[0#]\)? ?-[0#]", mask)
    return ("code", mask) if is_code else ("", "")
