import io
import socket
import zipfile

import anydoc
import pytest
from docx import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pptx import Presentation
from pptx.chart.data import CategoryChartData
from pypdf import PdfWriter
from pypdf.annotations import FreeText
from pypdf.generic import (
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    TextStringObject,
)

from skillgraph import SkillAgent, open_memory
from skillgraph.retrieval import documents, unread
from skillgraph.retrieval.documents import document_text
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.testing import ScriptedModel, calls
from skillgraph.tools.files import file_tools
from skillgraph.tools.rag import make_rag_tool


def saved(save, **options):
    save(file := io.BytesIO(), **options)
    return file.getvalue()


def picture(format="png"):
    return io.BytesIO(saved(Image.linear_gradient("L").resize((900, 1200)).save, format=format))


def entries(**items):
    return DictionaryObject(
        {NameObject(f"/{k}"): NameObject(v) if type(v) is str else v for k, v in items.items()}
    )


def pdf(*pages):
    """Each page is given as PDF's own text operators."""
    font = entries(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica")
    font.update(entries(Encoding="/WinAnsiEncoding"))
    writer = PdfWriter()
    for operators in pages:
        page, stream = writer.add_blank_page(595, 842), DecodedStreamObject()
        stream.set_data(f"BT /F 10 Tf 12 TL 60 700 Td {operators} ET".encode("cp1252"))
        page.update(entries(Resources=entries(Font=entries(F=font))))
        page.replace_contents(stream)
    return writer


def read_pdf(writer):
    return document_text(saved(writer.write), "a.pdf")


def word(*runs):
    document = Document()
    paragraph = document.add_paragraph()._p
    paragraph.extend(parse_xml(f"<w:p {nsdecls('w')}>{''.join(runs)}</w:p>"))
    return document


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


@pytest.mark.parametrize(
    ("middle", "seen"),
    [
        (f"<w:ins>{run(' not ')}</w:ins>", "10 not 5"),
        ("<w:del><w:r><w:delText>00</w:delText></w:r></w:del>", "105"),
        (f"<w:sdt><w:sdtContent>{run(' or ')}</w:sdtContent></w:sdt>", "10 or 5"),
        (run("6", '<w:vertAlign w:val="superscript"/>') + run(" or "), "10⁶ or 5"),
        (run("n", '<w:vertAlign w:val="superscript"/>') + run(" or "), "10^n or 5"),
        (run("00", "<w:vanish/>"), "105"),
        (run("00", '<w:vanish w:val="0"/>'), "10005"),
        ("<w:r><w:noBreakHyphen/></w:r>", "10-5"),
        (run(" $1 or $2 [a] *b* C:\\d "), "10 $1 or $2 [a] *b* C:\\d 5"),
        (
            '<w:r><w:sym w:font="Symbol" w:char="F0B1"/></w:r>',
            "10[Not read: the symbol F0B1 of the font Symbol]5",
        ),
    ],
)
def test_word_text_is_what_a_reader_sees(middle, seen):
    assert document_text(saved(word(run("10"), middle, run("5")).save), "a.docx") == seen


def test_what_surrounds_a_word_text_is_read_or_named():
    document = word(run("Rent is 900."))
    document.sections[0].header.paragraphs[0].text = "Draft"
    document.sections[0].footer.paragraphs[0].text = "Valid until May"
    document.add_comment(document.paragraphs[0].runs[0], "Too high", "Tenant")
    document.add_picture(picture())
    assert document_text(saved(document.save), "a.docx").split("\n\n") == [
        "[Page header] Draft",
        "[Page footer] Valid until May",
        "Rent is 900. [Comment by Tenant: Too high]",
        "[Not read: a picture]",
    ]


def test_slides_keep_their_numbers_charts_and_notes():
    deck, figures = Presentation(), CategoryChartData()
    last, first, _ = (deck.slides.add_slide(deck.slide_layouts[5]) for _ in range(3))
    deck.slides._sldIdLst.append(deck.slides._sldIdLst[0])
    figures.categories = ["North"]
    figures.add_series("Sales", [11])
    first.shapes.add_chart(51, 0, 0, 9, 9, figures)
    first.shapes.add_picture(picture(), 0, 0)
    first.notes_slide.notes_text_frame.text = "Say this"
    last.shapes.title.text = "10"
    power = last.shapes.title.text_frame.paragraphs[0].add_run()
    power.text = "3"
    power.font._element.set("baseline", "30000")
    last._element.set("show", "0")
    found = dict(documents.sections(saved(deck.save), "a.pptx"))
    assert list(found) == ["slide 1", "slide 3 (hidden)"]
    assert found["slide 3 (hidden)"] == "## 10³"
    for part in ("| North | 11 |", "[Not read: a picture]", "Say this"):
        assert part in found["slide 1"]


@pytest.mark.parametrize(
    ("operators", "seen"),
    [
        ("(Give 1½ tablets in 10³ litres.) Tj", "Give 1½ tablets in 10³ litres."),
        ("(42) Tj", "42"),
        ("(Take 10) Tj /F 8 Tf 5 Ts (6) Tj /F 10 Tf 0 Ts ( units daily.) Tj", "10^6 units"),
        ("(Take between 10-) Tj T* (20 mg daily.) Tj", "10- 20 mg"),
        ("3 Tr (An OCR program wrote this.) Tj", "An OCR program wrote this."),
    ],
)
def test_pdf_text_is_what_a_reader_sees(operators, seen):
    assert seen in " ".join(read_pdf(pdf(operators)).split())


def test_a_line_that_every_page_repeats_is_kept():
    text = read_pdf(pdf(*(f"(Amount due:) Tj T* ({n}50) Tj" for n in range(1, 6))))
    assert " ".join(text.split()).endswith("[page 5] Amount due: 550")


def test_an_empty_cell_keeps_its_column():
    rows = [("Item", "Debit", "Credit"), ("Rent", "", "200"), ("Food", "10", ""), ("Gas", "1", "")]
    cells = (
        f"1 0 0 1 {60 + 100 * x} {700 - 18 * y} Tm ({cell}) Tj"
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
    )
    assert "|Rent||200|\n|Food|10||" in read_pdf(pdf(" ".join(cells)))


def test_what_was_typed_onto_a_pdf_is_read():
    writer = pdf("(Application for a flat) Tj")
    writer.add_annotation(0, FreeText(text="Withdrawn", rect=(0, 0, 99, 99)))
    for label, flags in (("Tenant", 4), ("Internal", 2)):
        field = entries(Subtype="/Widget", T=TextStringObject(label), V=TextStringObject("Yes"))
        field.update(entries(F=NumberObject(flags)))
        writer.add_annotation(0, field)
    assert read_pdf(writer).endswith("[Comment: Withdrawn]\n\nTenant: Yes")


def test_a_scanned_page_is_named_and_goes_nowhere(tmp_path, monkeypatch):
    writer = pdf("(The rent is 900 euros.) Tj")
    writer.append(picture("pdf"))
    with monkeypatch.context() as offline:
        offline.setattr(socket.socket, "connect", lambda *_: pytest.fail("It went online."))
        assert read_pdf(writer).endswith("on page 2, which needs OCR]")
    writer.write(tmp_path / "a.pdf")
    found, skipped = make_rag_tool(tmp_path, "Ours.").invoke("rent").splitlines()
    assert "900 euros" in found
    assert "not searched: part of a.pdf (the scan or drawing on page 2" in skipped


def test_a_file_is_read_by_its_content_and_not_its_ending():
    assert document_text(saved(word(run("Hello")).save), "a.pdf") == "Hello"
    assert document_text(rb"{\rtf1 Hello}", "a.doc") == f"{unread.BODY_ONLY}\n\nHello"


def test_a_file_that_unpacks_too_far_is_refused(monkeypatch):
    monkeypatch.setattr(documents, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(UnreadableFile, match=r"a\.docx is too large"):
        document_text(saved(word(run("Long")).save), "a.docx")


def test_a_document_is_parsed_once_whoever_reads_it(tmp_path, monkeypatch):
    parsed, convert = [], anydoc.to_markdown_bytes
    monkeypatch.setattr(
        anydoc, "to_markdown_bytes", lambda *a, **k: parsed.append(1) or convert(*a, **k)
    )
    turn = [calls("read_attachment"), calls("search_attachments", question="rent"), "Done."]
    with open_memory(":memory:") as memory:
        agent = SkillAgent(ScriptedModel(replies=turn * 2), skills=[], memory=memory)
        for name in ("a.docx", "b.docx"):
            word(run(f"The rent in {name} is 900.")).save(tmp_path / name)
            results = agent.ask("Read it", "t", files=[tmp_path / name]).skill_calls
            assert all(f"in {name} is 900" in call.result for call in results)
    assert file_tools(tmp_path)[0].invoke("a.docx") == "The rent in a.docx is 900."
    assert len(parsed) == 2


@pytest.mark.parametrize(
    "call", [calls("read_attachment"), calls("search_attachments", question="rent")]
)
def test_what_was_not_read_is_among_the_turns_cautions(call):
    pictured = word(run("The rent is 900."))
    plain = saved(pictured.save)
    pictured.add_picture(picture())
    with open_memory(":memory:") as memory:
        agent = SkillAgent(ScriptedModel(replies=[call, "Done."] * 3), skills=[], memory=memory)
        assert agent.ask("Read it", files=[("a.docx", plain)]).cautions == ()
        [caution] = agent.ask("Read it", files=[("a.docx", saved(pictured.save))]).cautions
        assert "a.docx" in caution and "a picture" in caution
        [caution] = agent.ask("Read it", files=[("a.rtf", rb"{\rtf1 The rent is 900.}")]).cautions
        assert "a.rtf" in caution and "anything but the body text" in caution


def _small_word():
    with (
        zipfile.ZipFile(io.BytesIO(saved(word(run("Hello")).save))) as whole,
        zipfile.ZipFile(file := io.BytesIO(), "w") as small,
    ):
        for name in ("[Content_Types].xml", "_rels/.rels", "word/document.xml"):
            small.writestr(name, whole.read(name))
    return file.getvalue()


WHOLE = {"a.docx": _small_word(), "a.pdf": saved(pdf("(Hello) Tj").write)}


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from(sorted(WHOLE)), st.floats(0, 1), st.integers(0, 99), st.binary(max_size=9))
def test_a_damaged_file_is_read_or_refused_by_name(name, share, cut, junk):
    at = int(share * len(data := WHOLE[name]))
    try:
        document_text(data[:at] + junk + data[at + cut :], name).encode()
    except UnreadableFile as error:
        assert name in str(error)
