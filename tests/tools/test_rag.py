import csv
import re
import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from skillgraph.retrieval import documents, passages, splitting
from skillgraph.retrieval.documents import ECONOMY, DocumentError
from skillgraph.retrieval.passages import PassageIndex
from skillgraph.retrieval.splitting import Passage, passages_of
from skillgraph.tools.rag import NO_MATCH, make_rag_tool, rag_tool

NOTES = "# Café\n\nOpens at 8.\nCosts €3.\n\n```\n# no heading\n```\n\n## Bins\nTuesdays.\n"


class CountingEncoder:
    name = "counting"

    def __init__(self):
        self.seen = []

    def vectors(self, texts):
        self.seen += texts
        return np.full((len(texts), 4), 0.5, np.float32)


@pytest.fixture
def encoder(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("SKILLGRAPH_CACHE", str(tmp_path_factory.mktemp("cache")))
    return CountingEncoder()


def write_pdf(path, *pages, password=None):
    def names(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    font = names(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    writer = PdfWriter()
    for text in pages:
        page, stream = writer.add_blank_page(300, 300), DecodedStreamObject()
        stream.set_data(f"BT /F1 12 Tf ({text}) Tj ET".encode())
        page[NameObject("/Resources")] = names(Font=names(F1=font))
        page.replace_contents(stream)
    if password:
        writer.encrypt(password)
    writer.write(path)


@pytest.mark.parametrize("wording", ["How did the economy do in {}?", "US GDP {}"])
def test_every_year_finds_its_own_passage(wording):
    for year in range(2000, 2024):
        assert rag_tool.invoke(wording.format(year)).startswith(f"[years.md, {year}]")


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("Does housework count?", "[concepts.md, What GDP leaves out]"),
        ("What is the most recent GDP figure?", "[concepts.md, The latest figure]"),
        ("2020年美国GDP是多少", "[years.md, 2020]"),
        ("How do I bake bread?", NO_MATCH),
        ("", NO_MATCH),
        ("GDP in 2019 and 2031", "[years.md, 2019]"),
    ],
)
def test_answers_and_refusals(question, start):
    assert rag_tool.invoke(question).startswith(start)


def test_a_year_that_no_document_has_hides_no_passage(tmp_path):
    (tmp_path / "rules.txt").write_text("From 2024 on, a parking permit costs 140 euros.")
    assert make_rag_tool(tmp_path, "Rules.").invoke("What is a parking permit in 2026?") == (
        "[rules.txt] From 2024 on, a parking permit costs 140 euros."
    )


RULES = {
    "请假要问谁？": "休年假须先告诉经理。",
    "能养猫吗": "楼内不得有猫和狗。",
    "保证金": "租期结束后退还保\n证金。",
    "Сколько дней отпуска?": "Отпуск длится четыре недели.",
    "ค่าจอดรถเท่าไร": "ที่จอดรถเดือนละห้าร้อยบาท",
}


@pytest.mark.parametrize("question", RULES)
def test_other_scripts_are_searched(tmp_path, question):
    for number, rule in enumerate(RULES.values()):
        (tmp_path / f"{number}.txt").write_text(rule, "utf-8")
    [found] = PassageIndex(tmp_path).search(question, 1)
    assert found.text.split() == RULES[question].split()


def test_every_file_is_searched_or_named(tmp_path):
    files = {
        "hours.json": '{"opens": "at nine"}',
        "page.html": "<style>p {}</style><h1>Caf&eacute;</h1><p>Tea is free.</p>",
        "README": "Ring twice.",
        "photo.jpg": "x",
        "credentials.json": '{"opens": "sesame"}',
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert PassageIndex(tmp_path).passages == [
        Passage("README", "Ring twice."),
        Passage("hours.json", '{"opens": "at nine"}'),
        Passage("page.html, Café", "Tea is free."),
    ]
    found = make_rag_tool(tmp_path, "Ours.").invoke("opens")
    assert found.endswith("not searched: credentials.json, photo.jpg.")


def test_a_linked_folder_is_named_and_a_link_leads_to_no_secret(tmp_path, encoder):
    (folder := tmp_path / "notes").mkdir()
    (folder / "a.txt").write_text("Fine.")
    (tmp_path / ".env").write_text("KEY=1")
    try:
        (folder / "b.txt").symlink_to(tmp_path / ".env")
        (folder / "more").symlink_to(tmp_path)
    except OSError:
        pytest.skip("This user may not make links.")
    assert PassageIndex(folder, encoder=encoder).skipped == ["b.txt", "more"]


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [("a.csv", "item,price", "n{},"), ("a.md", "| item | price |", "| n{} | |")],
)
def test_each_passage_of_a_table_has_its_header_and_whole_rows(name, header, row):
    rows = [row.format(n) for n in range(300)]
    table = "\n".join([header, *["|---|---|"] * (name == "a.md"), *rows])
    found = [passage.text.splitlines() for passage in passages_of(table.encode(), name)]
    assert len(found) > 1 and {lines[0] for lines in found} == {header}
    assert [line for lines in found for line in lines[1:]] == rows


def test_the_yearly_figures_are_the_published_ones(shared_dir):
    with (shared_dir / "data/services/us_gdp.csv").open() as file:
        published = {row["year"]: row for row in csv.DictReader(file)}
    pattern = r"in (\d{4}) was \$([\d,.]+) billion. Real GDP (grew|fell) ([\d.]+)%"
    found = re.findall(pattern, (ECONOMY / "years.md").read_text())
    assert len(found) == 24
    for year, level, direction, growth in found:
        assert level.replace(",", "") == published[year]["gdp_billion_usd"]
        assert "-" * (direction == "fell") + growth == published[year]["real_growth_pct"]


@pytest.mark.parametrize(
    "saved",
    [
        *(NOTES.replace("\n", "\r\n").encode(e) for e in ("utf-8-sig", "utf-16", "cp1252")),
        unicodedata.normalize("NFD", NOTES).encode(),
        NOTES.replace("\n", "  \n").replace("at 8", "at\xa08").encode(),
    ],
)
def test_files_as_people_save_them(saved):
    assert passages_of(saved, "n.MD") == [
        Passage("n.MD, Café", "Opens at 8. Costs €3. ``` # no heading ```"),
        Passage("n.MD, Bins", "Tuesdays."),
    ]


@settings(derandomize=True, max_examples=30, deadline=None)
@given(
    st.lists(st.sampled_from(["word ", "end. ", "\n", "\n\n", "字" * 90, "x" * 400]), max_size=40)
)
def test_splitting_bounds_the_length_and_loses_no_word(tmp_path_factory, pieces):
    file = tmp_path_factory.mktemp("split") / "a.txt"
    file.write_text("".join(f"{piece} n{n}n " for n, piece in enumerate(["", *pieces])), "utf-8")
    texts = [passage.text for passage in passages_of(file.read_bytes(), "a")]
    assert max(map(len, texts)) <= splitting.PASSAGE_CHARACTERS
    assert set(file.read_text("utf-8").split()) == set(" ".join(texts).split())


def test_a_heading_with_nothing_under_it_is_kept(tmp_path):
    (tmp_path / "a.md").write_text("# Rent is due on the 5th\n")
    assert [found.text for found in passages_of((tmp_path / "a.md").read_bytes(), "a.md")] == [
        "Rent is due on the 5th"
    ]


def test_a_subheading_keeps_the_heading_above_it(tmp_path):
    (tmp_path / "a.md").write_text("# Cars\n## Fiat\n### Price\n9\n## Ford\n### Price\n8\n")
    found = passages_of((tmp_path / "a.md").read_bytes(), "a.md")
    assert [passage.source for passage in found] == ["a.md, Fiat > Price", "a.md, Ford > Price"]


def test_bad_files_are_named_and_the_rest_are_read(tmp_path, encoder):
    (tmp_path / "sub folder").mkdir()
    write_pdf(tmp_path / "sub folder/good.pdf", "First page.", "Second page.")
    write_pdf(tmp_path / "scan.pdf", "")
    write_pdf(tmp_path / "locked.pdf", "Secret.", password="x")
    for name, data in [("torn.pdf", b"%PDF-1"), ("empty.md", b""), ("binary.txt", b"\0\0\0\x81")]:
        (tmp_path / name).write_bytes(data)
    for name in ("letter.docx", "._junk.txt", "photo.jpg"):
        (tmp_path / name).write_text("x")
    index = PassageIndex(tmp_path, encoder=encoder)
    assert [found.source for found in index.passages[1:]] == ["sub folder/good.pdf, page 2"]
    causes = ["binary.txt is binary", "empty.md has no text", "letter.docx cannot be opened"]
    causes += ["locked.pdf needs a password", "photo.jpg is a picture", "scan.pdf has no text"]
    causes += ["torn.pdf cannot be opened"]
    assert all(cause in problem for cause, problem in zip(causes, index.problems, strict=True))


def test_only_what_changed_is_embedded_again(tmp_path, encoder):
    (tmp_path / "a.md").write_text("# One\nfirst\n# Two\nsecond")
    PassageIndex(tmp_path, encoder=encoder)
    PassageIndex(tmp_path, encoder=encoder)
    (tmp_path / "a.md").write_text("# One\nfirst\n# Two\nedited")
    PassageIndex(tmp_path, encoder=encoder)
    assert [text.split()[-1] for text in encoder.seen] == ["first", "second", "edited"]


def test_a_long_job_shows_progress(tmp_path, encoder, capsys):
    (tmp_path / "a.md").write_text("".join(f"# {n}\ntext\n" for n in range(200)))
    PassageIndex(tmp_path, encoder=encoder)
    assert "200/200" in capsys.readouterr().err


def test_limits(tmp_path, encoder, monkeypatch):
    for name in "abc":
        (tmp_path / f"{name}.txt").write_text(name)
    monkeypatch.setattr(passages, "MAX_PASSAGES", 2)
    with pytest.raises(DocumentError, match="Over 2 passages"):
        PassageIndex(tmp_path, encoder=encoder)
    monkeypatch.setattr(documents, "MAX_FILES", 2)
    with pytest.raises(DocumentError, match="over 2 files"):
        PassageIndex(tmp_path, encoder=encoder)
    assert encoder.seen == []


def test_the_tool_follows_its_folder(tmp_path, caplog):
    folder = tmp_path / "notes"
    tool = make_rag_tool(folder, "My notes.")
    assert "is not a folder" in tool.invoke("bins")
    folder.mkdir()
    assert "No readable documents" in tool.invoke("bins")
    (folder / "a.txt").write_text("The bins go out on Monday.")
    assert tool.invoke("bins") == "[a.txt] The bins go out on Monday."
    (folder / "a.txt").write_text("The bins go out on Thursday.")
    (folder / "b.txt").write_text("")
    assert tool.invoke("bins").endswith(
        "Thursday.\nThese could not be read, and were not searched: b.txt."
    )
    assert "b.txt has no text" in caplog.text


@pytest.mark.parametrize(
    "text",
    ["half \ud83d a face", "字" * 700, "!?" * 400, "\u200b\ufeff\x07", "[SEP] [PAD]", "ﷺ" * 600],
    ids=["surrogate", "long", "marks", "invisible", "tokens", "ligatures"],
)
def test_odd_text_in_a_document_or_a_question_stops_nothing(tmp_path, monkeypatch, text):
    monkeypatch.setattr("pypdf.PageObject.extract_text", lambda *_, **__: text)
    write_pdf(tmp_path / "odd.pdf", text.encode(errors="replace").hex())
    (tmp_path / "a.txt").write_text("The bins go out on Monday.")
    tool = make_rag_tool(tmp_path, "Notes.")
    assert "Monday" in tool.invoke("When do the bins go out?")
    assert tool.invoke(text).encode()


def test_a_name_that_is_not_utf8_is_cited(tmp_path):
    try:
        (tmp_path / "caf\udce9.txt").write_text("The bins go out on Monday.")
    except (OSError, UnicodeError):
        pytest.skip("This file system takes only Unicode names.")
    assert make_rag_tool(tmp_path, "Notes.").invoke("bins").startswith("[caf\ufffd.txt] The bins")


def test_a_file_that_breaks_a_parser_or_a_limit_is_left_out(tmp_path, encoder, monkeypatch):
    monkeypatch.setattr(splitting, "_under_headings", lambda _: 1 / 0)
    monkeypatch.setattr(passages, "MAX_PASSAGES", 2)
    for name, text in [("a.md", "x"), ("b.txt", "word " * 900), ("c.txt", "Fine.")]:
        (tmp_path / name).write_text(text)
    index = PassageIndex(tmp_path, encoder=encoder)
    assert index.passages == [Passage("c.txt", "Fine.")]
    assert "a.md could not be read" in index.problems[0]
    assert "b.txt has over 2 passages" in index.problems[1]
