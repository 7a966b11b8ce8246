"""The cells of a CSV or TSV file."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from skillgraph.files.tables.sheet import Sheet, check_cells
from skillgraph.support.textfiles import UnreadableFile, decode

_ROWS_SAMPLED = 50


def read_delimited(data: bytes, name: str) -> Sheet:
    text = decode(data, name)

    def rows(delimiter: str, strict: bool = False) -> Iterator[list[str]]:
        spaced = delimiter != " "
        return csv.reader(
            io.StringIO(text), delimiter=delimiter, strict=strict, skipinitialspace=spaced
        )

    def agreement(delimiter: str) -> int:
        """csv.Sniffer is misled by a title above the header, and by decimal commas."""
        widths = Counter(len(row) for row in islice(rows(delimiter), _ROWS_SAMPLED) if len(row) > 1)
        return max(widths.values(), default=0)

    try:
        if declared := re.match(r'"?sep=(.)"?\n', text):  # Excel's way to name it
            delimiter, text = declared[1], text[declared.end() - 1 :]
        elif re.fullmatch(r"[^,;\t|\n]*(\n[-\d.]*,\d+|\n[-\d.]*)+", text):
            delimiter = ";"  # one column, with decimal commas
        else:
            delimiter = max("\t;,|", key=agreement)
        check_cells(text.count(delimiter) + text.count("\n"))
        sheet = Sheet(decimal_mark="," if delimiter == ";" else ".")
        for number, row in enumerate(rows(delimiter, strict=text.count('"') % 2 == 1), 1):
            sheet.lengths[number] = len(row)
            for column, cell in enumerate(row, 1):
                sheet.put(number, column, cell)
    except (csv.Error, ValueError) as error:
        raise UnreadableFile(
            f"{name} is not readable as CSV ({error}). Look for a quotation mark that never closes."
        ) from error
    return sheet
