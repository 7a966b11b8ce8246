import csv
import io
import random
import re
import zipfile
from datetime import date, datetime, timedelta

import pytest

from skillgraph.files.export import as_csv, as_xlsx
from skillgraph.files.tables.columns import read_column
from skillgraph.files.tables.layout import read_tables
from skillgraph.support.textfiles import UnreadableFile, decode

CLEAN = "Town,Amount\nMálaga,1234.5\nKöln,20\n"
ROWS = [("Málaga", 1234.5), ("Köln", 20)]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("á", "a\u0301").encode(),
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
        (["4111111111111111111", "7"], ["4111111111111111111", "7"], "sorts as text"),
        (["(1,200.00)", "-$5", "N/A", "12"], [-1200, -5, None, 12], ""),
        (["1,250", "3,500"], [1250, 3500], "decimal mark"),
        (["--", "..", "7"], [None, None, 7], ""),
        (["Tea", "TEA"], ["Tea", "TEA"], ""),
        (["1,250", "3,5"], [1.25, 3.5], ""),
        (["1", "2", "3", "TBC"], [1, 2, 3, None], "'TBC'"),
        (["$5", "€6"], [5, 6], "mixes"),
        (["31/01/2026", "02/03/2026"], ["2026-01-31", "2026-03-02"], ""),
        (["1/31/26", "2/3/26"], ["2026-01-31", "2026-02-03"], ""),
        (["01/02/2026", "02/03/2026"], ["01/02/2026", "02/03/2026"], "day or month"),
        (["2026年3月2日"], ["2026-03-02"], ""),
        (["+14155550100", "+14155550101"], ["+14155550100", "+14155550101"], ""),
        (["+5", "-3", "7-"], [5, -3, -7], ""),
        (["1.1", "1.10"], ["1.1", "1.10"], "'1.10'"),
        (["1.9", "1.10"], [1.9, 1.1], "'1.10' read as 1.1"),
        (["1001", "1002", "A17"], ["1001", "1002", "A17"], "'A17'"),
        (["12", "14", "12B"], ["12", "14", "12B"], "'12B'"),
        (["Room 1", "Room 2"], ["Room 1", "Room 2"], ""),
        (["CAD 1,200.50", "8 CAD"], [1200.5, 8], ""),
        (["$ -", "$ (4.50)", "$.50"], [0, -4.5, 0.5], ""),
        (["1.5 kg", "20 kg"], [1.5, 20], "is in kg"),
        (["5 CR", "7 DR"], ["5 CR", "7 DR"], "'5 CR'"),
        (["7%", "0.5"], [7, 0.5], "mixes"),
        (["1/31/26", "TBD"], ["2026-01-31", None], "'TBD'"),
        (["Jan 2026", "Feb 2026"], ["2026-01-01", "2026-02-01"], ""),
        (["20260131"], ["2026-01-31"], "'20260131'"),
        (["1/31/55"], ["2055-01-31"], "2055"),
        (["12:05 AM", "1 pm"], ["00:05:00", "13:00:00"], ""),
        (["1.2.10", "1.3.11"], ["1.2.10", "1.3.11"], ""),
    ],
)
def test_a_column_is_read_whole_and_says_what_is_doubtful(cells, values, caution):
    column = read_column(cells)
    assert column.values == values
    assert [caution in each for each in column.cautions] == [True] * bool(caution)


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
    assert (staff.name, staff.rows, len(sales.cautions)) == ("Staff", [("Ana",)], 3)


def test_what_cannot_be_read_is_refused_by_name():
    for name, data, cause in [
        ("a.xlsx", b"not a workbook", "cannot be opened"),
        ("b.csv", b"a,b\n" * 1_000_001, "2,000,000 cells"),
        ("c.csv", b'a,b\n"1,2\n3,4\n', "quotation mark"),
        ("d.csv", b",,\n,,\n", "no cells"),
    ]:
        with pytest.raises(UnreadableFile, match=f"{name}.*{cause}"):
            read_tables(data, name)


def test_text_that_we_write_never_becomes_a_formula():
    rows = [("=1+1", -2.0), ("@SUM(A1)", 0.1 + 0.2), ("{=1}", None), ("http://a.example", 1)]
    lines = as_csv(["=x", "n"], rows).decode("utf-8-sig").splitlines()
    assert lines[:3] == ['"\'=x","n"', '"\'=1+1",-2', '"\'@SUM(A1)",0.3']
    assert b'"+14155550100"' in as_csv(["phone"], [("+14155550100",)])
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


def csv_table(text):
    return read_tables(text.encode(), "t.csv")[0]


def amounts(table):
    return table.columns["amount"].values


@pytest.mark.parametrize(
    "form",
    [
        "%m/%d/%Y %I:%M:%S %p",
        "%d.%m.%y %H:%M",
        "%d-%m-%y %I:%M%p",
        "%A, %B %d, %Y at %I:%M %p",
        "%a %d %b %Y %H:%M:%S GMT",
        "%Y-%m-%dT%H:%M:%S.000+02:00",
        "%Y/%m/%d %H:%M",
        "%d-%b-%y %H:%M",
        "%Y年%m月%d日 %H:%M",
    ],
)
def test_any_moment_survives_a_common_spelling(form):
    rng = random.Random(form)
    days = [
        datetime(2000, 1, 13, 0, 5) + timedelta(rng.randrange(9000), 3600 * h) for h in range(24)
    ]
    column = read_column([day.strftime(form) for day in days])
    assert (column.values, column.cautions) == ([str(day) for day in days], ())


@pytest.mark.parametrize(
    "cell",
    ["3. März 2026", "3 de marzo de 2026", "mardi 3 mars 2026", "March 3rd, 2026", "03MAR2026"],
)
def test_months_are_read_in_other_languages(cell):
    assert read_column([cell]).values == ["2026-03-03"]


BODY = "region,customer,amount\nNorth,Ann,100\nSouth,Bob,200\n"


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (BODY + ",,300", [100, 200]),
        ("a,b,c,d,e,amount\nx,1,2,4,y,125\nz,5,6,9,w,250\nAll,--,--,--,N/A,375", [125, 250]),
        (BODY + "Итого,,300 USD", [100, 200]),
        (BODY + "North all,,100\nSouth all,,200\nBoth,,300", [100, 200]),
        ("item,amount\nRent,1200\nFood,300\nTotal expenses,1500", [1200, 300]),
        ("item,amount\na,10\nb,15\nFirst,25\nc,7\nd,9\nSecond,16\nAll,41", [10, 15, 7, 9]),
        ("item,amount\na,1\nb,2\nc,3\nd,4\nAll,10", [1, 2, 3, 4]),
        ("land,amount\nWorld,1790\nA,1200\nB,340\nC,250", [1200, 340, 250]),
        ("land,amount\nEast,154\nA,120\nB,34\nWest,325\nC,25\nD,300", [120, 34, 25, 300]),
        ("item,amount,share\na,120.5,4\nb,30.25,6\nAll,150.75,5", [120.5, 30.25]),
        ("n,item,amount\n1,a,10\n2,b,25\n,Net,35\n3,Tax,7\n,Gross,42", [10, 25, 7]),
        ("day,amount\n2026-01-13,10\n2026-01-14,20\nAll,30", [10, 20]),
        (
            "item,amount\nIn\na,1000\nb,250\nAll in,1250\nOut\nc,400\nd,300\nAll out,700\nNet,550",
            [None, 1000, 250, None, 400, 300, 550],
        ),
        ("amount\n12,5\n30\n7\n49,5", [12.5, 30, 7]),
        ("amount\n12.5\n30\n7\n49.5", [12.5, 30, 7]),
    ],
)
def test_a_row_that_sums_up_others_is_left_out_whatever_it_is_called(text, kept):
    table = csv_table(text)
    assert amounts(table) == kept
    assert "left out" in table.cautions[0] and table.totals


@pytest.mark.parametrize(
    ("text", "is_doubtful"),
    [
        (BODY + "East,Cy,300", True),
        (BODY + "East,Cy,50\nAll,,351", True),
        ("item,amount\na,100\nAll,100", True),
        (BODY + "Mean,,150", True),
        (BODY + "Orders,,2", True),
        (BODY + "Highest,,200.5", True),
        ("name,town\nAnn,Rome\nBo,Oslo\nCy,Bern\nAnzahl,3", True),
        ("item,amount\na,10\nb,45\nc,20\nMean,25", True),
        (
            "land,year,n\nA,2024,13\nAll,2024,111\nB,2024,41\nC,2024,57\nA,2025,9\nAll,2025,88\nB,2025,9\nC,2025,70",
            True,
        ),
        ("item,amount\na,10.4\nb,20.4\nc,30.4\nAll,61", True),
        ("day,amount\n2026-01-13,125\n2026-01-14,250\n2026-01-15,375", False),
        ("id,item,amount\n1,a,17\n2,b,5\n3,,9", False),
        ("item,amount\na,5\nb,5\nc,7\nd,7", False),
        ("item,amount,note\na,1,x\nb,1,y\nc,2,\nd,9,z\ne,6,", False),
    ],
)
def test_a_row_that_may_be_data_is_kept(text, is_doubtful):
    table = csv_table(text)
    assert len(table.rows) == text.count("\n")
    assert ["may be totals" in caution for caution in table.cautions] == [True] * is_doubtful


def test_random_reports_keep_their_data_and_lose_their_totals():
    rng = random.Random(24)
    for _ in range(200):
        lines, data, (subtotals, grand) = ["group,item,amount"], [], rng.choices([0, 1], k=2)
        for group in "ABCD"[: rng.randint(2, 4)]:
            cents = [rng.randint(-2000, 90_000) for _ in range(rng.randint(1, 5))]
            lines += [f"{group},thing,{each / 100:.2f}" for each in cents]
            lines += [f"{group} Σ,,{sum(cents) / 100:.2f}"] * subtotals
            data += cents
        lines += [f"Σ,,{sum(data) / 100:.2f}"] * grand
        assert amounts(csv_table("\n".join(lines))) == [each / 100 for each in data], lines


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Account,12345\nOwner,Ann\nitem,who,amount\n", "item who amount"),
        ("Account:,12345,\nFrom:,2026-01-01,\n,,\nitem,who,amount\n", "item who amount"),
        ("Report\nRun by,Ann\n\nitem,who,amount\n", "item who amount"),
        (",,Sales\nitem,who,amount\n", "item who amount"),
        ("item,who,amount\n,,$\n", "item who amount"),
        ("item,who,amount\n,,EUR\n", "item who amount_eur"),
    ],
)
def test_the_header_is_found_below_other_lines(text, names):
    table = csv_table(text + "tea,Ann,2.5\nrice,Bo,4\n")
    assert list(table.columns) == names.split()
    assert table.rows == [("tea", "Ann", 2.5), ("rice", "Bo", 4)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("region,amount,,cost,\n,2023,2024,2023,2024\n", "amount_2023 amount_2024 cost_2023"),
        (",2023,,2024,\nregion,Q1,Q2,Q1,Q2\n", "c_2023_q1 c_2023_q2 c_2024_q1"),
        ("region,2026-01-31,2026-02-28,2026-03-31,x\n", "c_2026_01_31 c_2026_02_28 c_2026_03_31"),
        ("region,1,2,3,4\n", "c_1 c_2 c_3"),
    ],
)
def test_a_header_may_have_two_rows_and_name_periods(text, names):
    table = csv_table(text + "N,11,25,3,47\nS,52,6,7,18\n")
    assert list(table.columns)[:4] == ["region", *names.split()]
    assert table.rows == [("N", 11, 25, 3, 47), ("S", 52, 6, 7, 18)]


@pytest.mark.parametrize(
    "text",
    [
        "item,amount\na,TBD\nb,2\nc,7\n",
        ",a,b\n0,1,2\n1,5,9\n2,7,4\n",
        "name\nAnn\nBo\nCy\n",
        "name,town,note\nAnn,,\nBo,Rome,x\nCy,Oslo,y\n",
        "item,amount\na,3\n\nb,2\n\nc,7\n",
    ],
)
def test_data_is_not_taken_for_a_header(text):
    table = csv_table(text)
    assert (len(table.rows), table.cautions) == (3, ())


def test_notes_below_a_table_are_left_out():
    table = csv_table(BODY + "\nPrepared by,Cy\nBalance:,12.50\n")
    assert amounts(table) == [100, 200] and "#6 (Balance:, 12.50)" in table.cautions[0]


def test_a_log_with_gaps_and_repeating_figures_loses_no_row():
    rng = random.Random(7)
    for _ in range(40):
        rows = [
            f"{rng.choice(['A', 'B', 'AB', ''])},{rng.choice(['x', ''])},{rng.choice([1, 1, 2, 5])}"
            for _ in range(60)
        ]
        assert len(csv_table("\n".join(["team,tag,amount", *rows])).rows) == 60, rows


def test_two_tables_in_a_sheet_a_repeated_header_and_uneven_rows():
    text = "item,amount\na,5\nitem,amount\nb,1,200\n\nStaff\nname,age\nAnn,31\nBo,45\n"
    first, second = read_tables(text.encode(), "t.csv")
    assert (amounts(first), second.rows) == ([5, 1], [("Ann", 31), ("Bo", 45)])
    assert "wrong columns: #4 (b, 1, 200)" in first.cautions[1]


def test_formats_formulas_and_merged_ranges_say_what_a_cell_means(workbook):
    def fill(book):
        sheet = book.add_worksheet()
        sheet.merge_range("A1:A2", "")
        sheet.write("A1", "year")
        sheet.merge_range("B1:C1", "rate")
        sheet.write_row("B2", [2023, 2024, "zip", "time", "fee", "balance"])
        sheet.merge_range("A3:A4", 2024)
        for cell, values, form in [
            ("B3", [0.07, 0.125], "0.0%"),
            ("C3", [7, 12], '0"%"'),
            ("D3", [501, 94105], "00000"),
            ("E3", [7.5 / 24, 26 / 24], "[h]:mm"),
        ]:
            sheet.write_column(cell, values, book.add_format({"num_format": form}))
        sheet.merge_range("F3:F4", 15)
        sheet.write("G3", 15)
        sheet.write_formula("G4", "=G3+F4", None, 15)
        sheet.write_formula("B5", "=AVERAGE(B3:B4)", None, 0.0975)
        sheet.write("XFD1048576", "x")

    [table] = read_tables(workbook(fill), "t.xlsx")
    assert list(table.columns)[:4] == ["year", "rate_2023", "rate_2024", "zip"]
    assert table.rows == [
        (2024, 7, 7, "00501", 7.5, 15, 15),
        (2024, 12.5, 12, "94105", 26, None, 15),
    ]


def test_an_open_document_sheet_is_read_like_the_others():
    def row(*cells, more=""):
        return f"<t:table-row {more}>{''.join(cells)}</t:table-row>"

    def cell(shown, kind="string", value="", more=""):
        about = f'o:value-type="{kind}" o:value="{value}" {more}'
        return f"<t:table-cell {about}><x:p>{shown}</x:p></t:table-cell>"

    rows = [
        row(cell("area"), cell("share")),
        row(cell("N", more='t:number-rows-spanned="2"'), cell("7%", "percentage", 0.07)),
        row("<t:covered-table-cell/>", cell("9%", "percentage", 0.09)),
        row(cell("Top"), cell("9%", "percentage", 0.09, 't:formula="of:=MAX([.B2:.B3])"')),
        row(
            '<t:table-cell t:number-columns-repeated="999"/>',
            more='t:number-rows-repeated="999999"',
        ),
    ]
    body = f'<o:body><o:spreadsheet><t:table t:name="A">{"".join(rows)}</t:table></o:spreadsheet>'
    with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
        book.writestr("content.xml", f'<d xmlns:o="o" xmlns:t="t" xmlns:x="x">{body}</o:body></d>')
    assert read_tables(file.getvalue(), "t.ods")[0].rows == [("N", 7), ("N", 9)]


def test_an_old_workbook_is_read_like_the_others():
    import xlwt

    book = xlwt.Workbook()
    sheet = book.add_sheet("A")
    sheet.write_merge(1, 2, 0, 0, "N")
    for column, title in enumerate(["area", "share", "day"]):
        sheet.write(0, column, title)
    for row in (1, 2):
        sheet.write(row, 1, 0.07 * row, xlwt.easyxf(num_format_str="0%"))
        sheet.write(row, 2, date(2026, 1, row), xlwt.easyxf(num_format_str="d/m/yy"))
    book.save(file := io.BytesIO())
    rows = read_tables(file.getvalue(), "t.xls")[0].rows
    assert rows == [("N", 7, "2026-01-01"), ("N", 14, "2026-01-02")]


def test_no_jumble_of_cells_breaks_the_reader():
    rng = random.Random(3)
    cells = ["", "", "", "a", "b:", "1", "2", "3", "2024", "1.10", "5%", "1/2/26", "7:30", "-"]
    for _ in range(400):
        rows = [rng.choices(cells, k=rng.randint(0, 4)) for _ in range(rng.randint(0, 9))]
        text = "\n".join(map(",".join, [*rows, ["z"]]))
        assert all(table.columns for table in read_tables(text.encode(), "t.csv")), text


@pytest.mark.parametrize(
    ("text", "is_doubtful"),
    [
        ("item,n,,name,age\na,5,,Ann,31\nb,7,,Bo,45\n", True),
        ("item,n,,name,age\na,5,,Ann,31\nb,7,,Bo,45\nc,9,,,\n", True),
        ("item,n,,year,age\na,5,,2024,31\nb,7,,2025,45\nc,9,,,\n", True),
        ("item,n,item,n\na,5,c,31\nb,7,d,45\n", True),
        ("item,n,,cost,tax\na,5,,10,2\nb,7,,35,7\n", False),
    ],
)
def test_what_may_be_one_table_or_two_stays_one(text, is_doubtful):
    [table] = read_tables(text.encode(), "t.csv")
    assert ("side by side" in str(table.cautions)) == bool(table.cautions) == is_doubtful


def test_a_header_that_each_page_repeats_starts_no_new_table():
    page = "item,amount\na,5\nb,17\nc,3\n\n"
    [table] = read_tables((page * 2).encode(), "t.csv")
    assert amounts(table) == [5, 17, 3] * 2 and "#6 (item, amount)" in table.cautions[0]


def test_a_bank_export_keeps_its_header_and_a_row_with_two_dates():
    rows = ["1/13/26,Fee,125", "1/14/26,Fee,240", "1/14/26,Fee,10", "1/15/26 as of 1/14/26,Buy,375"]
    table = csv_table("\n".join(["day,kind,amount", "Posted today", *rows]))
    assert (list(table.columns), amounts(table)) == (
        ["day", "kind", "amount"],
        [None, 125, 240, 10, 375],
    )


def test_bold_figures_and_headings_are_counted_with_a_caution(workbook):
    def fill(book):
        sheet = book.add_worksheet()
        rows = [("area", "rate"), ("North",), ("a", 4.1), ("North", 5.2), ("b", 6.7), ("c", 2.9)]
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row, book.add_format({"bold": number == 3}))

    [table] = read_tables(workbook(fill), "t.xlsx")
    totals, headings = table.cautions
    assert totals.endswith("#4 (North, 5.2).") and headings.endswith("#2 (North).")


def test_every_row_is_header_or_data_or_is_named_in_a_caution():
    rng = random.Random(5)
    cells = ["", "", "a", "b:", "Some words in a line", "1", "2", "3", "2024", "1/13/26"]
    for _ in range(600):
        rows = [rng.choices(cells, k=rng.randint(0, 3)) for _ in range(rng.randint(0, 9))]
        text = "\n".join(",".join(row).rstrip(",") for row in [["z", "y"], *rows])
        accounted = 0
        for table in read_tables(f"sep=,\n{text}".encode(), "t.csv"):
            said = [c for c in table.cautions if "left out" in c or "from several rows" in c]
            has_plain_header = not re.search("No header|from several rows", str(table.cautions))
            accounted += len(table.rows) + str(said).count("#") + has_plain_header
        assert accounted == 1 + sum(map(any, rows)), text
