import csv
import io
import random
import zipfile
from datetime import date

import pytest

from skillgraph.files.columns import read_column
from skillgraph.files.export import as_csv, as_xlsx
from skillgraph.files.tables import read_tables
from skillgraph.textfiles import UnreadableFile, decode

CLEAN = "Town,Amount\nMálaga,1234.5\nKöln,20\n"
ROWS = [("Málaga", 1234.5), ("Köln", 20)]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        "Town;Amount\r\nMálaga;1.234,50 €\r\nKöln;20,00 €\r\n".encode("cp1252"),
        "Town,Amount\r\nMálaga,£1234.50\r\nKöln,£20\r\n".encode("cp1252"),
        "sep=;\nTown;Amount\nMálaga;1 234,5\nKöln;20\n".encode(),
        'Town,Amount\nMálaga,"$1,234.50"\nKöln,$20.00\nTotal,"$1,254.50"\n'.encode(),
        "Sales for March,\n,\n Town , Amount \n\nMálaga , 1234.5\nKöln,20\n,\n".encode(),
        "Town,Amount,,\rMálaga,1234.5,,\rKöln,20,,\r".encode(),
    ],
)
def test_a_csv_as_people_save_it_reads_like_a_clean_one(data):
    [table] = read_tables(data, "sales.csv")
    assert (list(table.columns), table.rows) == (["town", "amount"], ROWS)


def test_any_table_survives_any_dialect():
    rng = random.Random(16)
    for _ in range(150):
        words = ["a, b", 'say "x"', "x; y", "中文", "tab here", "O'Neil", "a|b"]
        rows = [
            (rng.choice(words), rng.randint(-(10**7), 10**7) / 100, rng.choice(words))
            for _ in range(rng.randint(2, 8))
        ]
        delimiter, marks = rng.choice([(",", ",."), (";", ".,"), ("\t", ",."), ("\t", " ,")])
        writer = csv.writer(text := io.StringIO(), delimiter=delimiter)
        writer.writerow(["Item", "Sum", "Note"])
        local = str.maketrans(",.", marks)
        writer.writerows((a, f"{n:,.2f}".translate(local), b) for a, n, b in rows)
        assert read_tables(text.getvalue().encode("utf-8-sig"), "t.csv")[0].rows == rows


@pytest.mark.parametrize(
    ("cells", "values", "caution"),
    [
        (["00501", "10001", "94105"], ["00501", "10001", "94105"], ""),
        (["4111111111111111111", "7"], ["4111111111111111111", "7"], ""),
        (["(1,200.00)", "-$5", "N/A", "12"], [-1200, -5, None, 12], ""),
        (["1,250", "3,500"], [1250, 3500], "decimal mark"),
        (["1,250", "3,5"], [1.25, 3.5], ""),
        (["1", "2", "3", "TBC"], [1, 2, 3, None], "'TBC'"),
        (["$5", "€6"], [5, 6], "mixes"),
        (["31/01/2026", "02/03/2026"], ["2026-01-31", "2026-03-02"], ""),
        (["1/31/26", "2/3/26"], ["2026-01-31", "2026-02-03"], ""),
        (["01/02/2026", "02/03/2026"], ["01/02/2026", "02/03/2026"], "day or month"),
        (["2026年3月2日"], ["2026-03-02"], ""),
        (["1.2.10", "1.3.11"], ["1.2.10", "1.3.11"], ""),
    ],
)
def test_a_column_is_read_whole_and_says_what_is_doubtful(cells, values, caution):
    column = read_column(cells)
    assert column.values == values
    assert caution in column.caution and bool(caution) == bool(column.caution)


def test_headers_become_names_that_need_no_quotes():
    [table] = read_tables("Order,Unit price (€),2025,Order,,地区\na,1,2,b,c,d\n".encode(), "t.csv")
    assert list(table.columns) == ["order_", "unit_price", "c_2025", "order__2", "column_5", "地区"]


def test_a_firm_called_total_and_a_first_row_of_data_are_kept():
    assert len(read_tables(b"firm,land,n\nTotal,France,3\nEni,Italy,4\n", "t.csv")[0].rows) == 2
    assert read_tables(b"tea,2.5\nrice,4\n", "t.csv")[0].rows == [("tea", 2.5), ("rice", 4)]


def test_a_workbook_with_a_title_merged_labels_formulas_and_a_hidden_sheet(workbook):
    def fill(book):
        sheet, day = book.add_worksheet("Q1 sales"), book.add_format({"num_format": "d/m/yy"})
        sheet.merge_range("B2:D2", "Sample data")
        sheet.write_row("B4", ["Region", "Day", "Units"])
        sheet.merge_range("B5:B6", "North")
        for row, units in ((4, 3), (5, "1,200.5")):
            sheet.write_datetime(row, 2, date(2026, 1, row), day)
            sheet.write(row, 3, units)
        sheet.write_row("B7", ["South", "2026-01-06"])
        sheet.write_formula("D7", "=D5*2", None, 6)
        sheet.write_row("B8", ["Total", "", 1209.5])
        sheet.write("B10", "Source: the till")
        book.add_worksheet("Staff").write_column("A1", ["Name", "Ana"])
        secret = book.add_worksheet("Old")
        secret.write("A1", "x")
        secret.hide()

    sales, staff = read_tables(workbook(fill), "report.xlsx")
    assert sales.rows == [
        ("North", "2026-01-04", 3),
        ("North", "2026-01-05", 1200.5),
        ("South", "2026-01-06", 6),
    ]
    assert (staff.name, staff.rows, len(sales.cautions)) == ("Staff", [("Ana",)], 2)


def test_what_cannot_be_read_is_refused_by_name(workbook):
    def far_apart(book):
        sheet = book.add_worksheet()
        sheet.write(0, 0, "a")
        sheet.write(20_000, 200, "b")

    for name, data, cause in [
        ("a.xlsx", b"not a workbook", "cannot be opened"),
        ("b.xlsx", workbook(far_apart), "2,000,000 cells"),
        ("c.csv", b'a,b\n"1,2\n3,4\n', "quotation mark"),
        ("d.csv", b",,\n,,\n", "no cells"),
    ]:
        with pytest.raises(UnreadableFile, match=f"{name}.*{cause}"):
            read_tables(data, name)


def test_text_that_we_write_never_becomes_a_formula():
    rows = [("=1+1", -2.0), ("@SUM(A1)", 0.1 + 0.2), ("{=1}", None), ("http://a.example", 1)]
    lines = as_csv(["=x", "n"], rows).decode("utf-8-sig").splitlines()
    assert lines[:3] == ['"\'=x","n"', '"\'=1+1",-2', '"\'@SUM(A1)",0.3']
    book = as_xlsx(["=x", "n"], rows)
    sheet = zipfile.ZipFile(io.BytesIO(book)).read("xl/worksheets/sheet1.xml")
    assert b"<f" not in sheet and b"hyperlink" not in sheet
    assert [row[0] for row in read_tables(book, "t.xlsx")[0].rows] == [row[0] for row in rows]


@pytest.mark.parametrize(
    ("encoding", "heading"),
    [("gbk", "日期,销售额"), ("cp1251", "Город,Сумма"), ("cp1252", "Item,Price in £")],
)
def test_a_few_words_above_many_figures_keep_their_letters(encoding, heading):
    text = f"{heading}\n" + "2024-01-01,12345.6\n" * 300
    assert decode(text.encode(encoding)) == text


def test_named_months_and_full_width_digits_are_read():
    text = 'day,n\n2 Mar 2026,３．５\n"March 4, 2026",12\n05-Mar-26,1\n'
    [table] = read_tables(text.encode(), "a.csv")
    assert list(table.rows) == [("2026-03-02", 3.5), ("2026-03-04", 12), ("2026-03-05", 1)]
