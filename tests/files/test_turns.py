import base64
import io
import json

import pytest
from langchain_core.tools import tool

import skillgraph
from skillgraph import Skill
from skillgraph.agent import AgentError
from skillgraph.cli import main
from skillgraph.events import FileMade, Turn
from skillgraph.files import attached_file, give_file
from skillgraph.files.giving import safe_name
from skillgraph.memory import files as stored
from skillgraph.support.textfiles import UnreadableFile
from skillgraph.testing import ScriptedModel, calls
from skillgraph.tools.files import file_tools
from skillgraph.tools.rag import make_rag_tool

SALES = ("sales.csv", b"Region;Amount\nNorth;0,10\nNorth;0,20\nSouth;1.000,00\n")
BY_REGION = "SELECT region, SUM(amount) AS total FROM sales GROUP BY 1"
PICTURE = ("photo.jpg", b"\x89PNG\r\n\x1a\n" + bytes(50_000))


def query(**arguments):
    return calls("query_table", **{"chart": "none", "save_as": "none", **arguments})


def echo(messages):
    return messages[-1].text


def test_a_table_gives_an_exact_answer_a_chart_and_a_file(agent_with):
    asking = query(sql=BY_REGION, chart="bar", save_as="xlsx", name="../totals.xlsx")
    agent = agent_with(asking, echo)
    *events, done = agent.stream("Totals by region?", "t", files=[SALES])
    turn = done.turn
    assert turn.reply.startswith("region | total\nNorth | 0.3\nSouth | 1000\n")
    assert "region: one of 'North', 'South'" in agent.requests[0].messages[-2].text
    assert [file.name for file in turn.files] == ["totals.png", "totals.xlsx"]
    assert tuple(e.file for e in events if isinstance(e, FileMade)) == turn.files
    assert agent.threads.files("t").read("totals.png").startswith(b"\x89PNG")
    assert agent.threads.read("t") == [turn] == [Turn.from_dict(turn.to_dict())]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"sql": 'SELECT SUM("Amount (EUR)") FROM sales'}, "no such column"),
        ({"sql": "DELETE FROM sales"}, "read-only"),
        ({"sql": "ATTACH 'x.db' AS x"}, "read-only"),
        ({"sql": "SELECT region FROM sales", "chart": "pie"}, "numbers in another"),
        ({"sql": 'SELECT COUNT(*) AS "how many" FROM sales WHERE region = "north"'}, "how many\n2"),
    ],
)
def test_a_query_is_never_misread(agent_with, arguments, said):
    turn = agent_with(query(**arguments), "Hm.").ask("Look", files=[SALES])
    assert said in turn.skill_calls[0].result


@pytest.mark.parametrize("kind", ["line", "pie", "scatter"])
def test_every_chart_is_drawn_whatever_its_labels(agent_with, kind):
    data = "item,n\n$\\bad$ 华东,2\nb,3\n".encode()
    asking = query(sql="SELECT * FROM t", chart=kind)
    [file] = agent_with(asking, "There.").ask("Chart it", files=[("t.csv", data)]).files
    assert file.media_type in ("image/png", "image/svg+xml") and file.size > 1000


def test_a_chart_by_year_has_whole_years_and_a_name_keeps_its_dot(agent_with, monkeypatch):
    from matplotlib.figure import Figure

    figures, save = [], Figure.savefig
    monkeypatch.setattr(Figure, "savefig", lambda f, *a, **k: figures.append(f) or save(f, *a, **k))
    asking = query(sql="SELECT * FROM t", chart="line", name="Umsatz 1.2025")
    data = b"year,n\n2021,5\n2022,7\n2023,6\n"
    [file] = agent_with(asking, "There.").ask("Chart it", files=[("t.csv", data)]).files
    assert file.name == "Umsatz 1.2025.png"
    ticks = {label.get_text() for label in figures[0].axes[0].get_xticklabels()}
    assert {"2021", "2022", "2023"} <= ticks and all(map(str.isdigit, ticks))


def test_files_belong_to_their_user_and_go_with_their_thread(agent_with):
    agent = agent_with("Got it.", "Got it.", query(sql=BY_REGION), "No.")
    agent.ask("Keep this", "t", files=[SALES], user="ana")
    again = agent.ask("And these", "t", files=[SALES, ("Sales.csv", b"a\n1\n")], user="ana")
    assert [file.name for file in again.attachments] == ["sales.csv", "Sales-2.csv"]
    other = agent.ask("Sum sales.csv", "t", user="bo", pinned=["attached_tables"])
    assert "No table is attached" in other.skill_calls[0].result
    with pytest.raises(UnreadableFile, match="It has: none"):
        agent.threads.files("t", "bo").read("sales.csv")
    agent.threads.delete("t", "ana")
    assert agent.memory.store.search(("files",)) == []


def test_a_thread_without_files_hears_nothing_of_them(agent_with):
    agent = agent_with("Hello.")
    agent.ask("Sum the spreadsheet")
    assert "attach" not in str(agent.requests).lower() and agent.skills.names == []


def test_a_small_model_is_offered_the_table_and_not_the_database(agent_with):
    from skillgraph.skills import BUILTIN, LocalSelector

    agent = agent_with("Hm.", skills=[BUILTIN], profile="small", selector=LocalSelector())
    turn = agent.ask("Use SQL to find the average order value", files=[SALES])
    assert turn.active_skills == ["attached_tables"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (["/no/such.csv"], "such.csv is not a file"),
        ([("a.csv", b"")], "a.csv is empty"),
        ([SALES, ("a.docx", b"junk")], "a.docx cannot be opened"),
        ([("a.png", b"<svg onload=alert(1)>")], "a.png must be a PNG"),
        ([("a.pages", b"x")], "Save it as PDF"),
        ([("a.txt", bytes(20_000_001))], "limit is 20,000,000"),
        ([SALES] * 11, "limit is 10"),
        ([b"bytes"], "is no file"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_and_nothing_is_kept(agent_with, files, cause):
    agent = agent_with()
    with pytest.raises(AgentError, match=cause) as refusal:
        agent.ask("Look", "t", files=files)
    assert refusal.value.kind == "bad-input"
    assert agent.threads.list() == agent.threads.files("t").all() == []


def test_a_thread_holds_only_so_much(agent_with, monkeypatch):
    monkeypatch.setattr(stored, "MAX_THREAD_BYTES", 60)
    agent = agent_with("Fine.")
    agent.ask("One", "t", files=[SALES])
    with pytest.raises(AgentError, match="Start a new thread"):
        agent.ask("Two", "t", files=[("b.txt", b"x" * 20)])
    assert len(agent.threads.files("t").all()) == 1


@pytest.mark.parametrize(
    ("given", "kept"),
    [("C:\\x\\a.csv", "a.csv"), ("../.env", "env"), ("a\u202e|b.txt", "a__b.txt"), ("..", "file")],
)
def test_a_name_stays_one_visible_file(given, kept):
    assert safe_name(given) == kept
    assert len(safe_name("表" * 200 + ".csv").encode()) <= 150


@pytest.fixture(scope="module")
def documents(workbook):
    from docx import Document
    from matplotlib.figure import Figure
    from pptx import Presentation

    word, slides, page = Document(), Presentation(), Figure()
    word.add_heading("Leave", 1)
    word.add_paragraph("Staff get 27 days of holiday a year.")
    word.add_table(1, 2).rows[0].cells[1].text = "Parking costs 4 euros"
    slides.slides.add_slide(slides.slide_layouts[0]).shapes.title.text = "The launch is in Porto"
    page.text(0.1, 0.5, "The boiler is serviced every October.")
    word.save(docx := io.BytesIO())
    slides.save(pptx := io.BytesIO())
    page.savefig(pdf := io.BytesIO(), format="pdf")
    xlsx = workbook(lambda book: book.add_worksheet("Rooms").write_row(0, 0, ["Attic seats", 12]))
    files = {"a.docx": docx, "b.pptx": pptx, "c.pdf": pdf}
    return {name: file.getvalue() for name, file in files.items()} | {"d.xlsx": xlsx}


FOUND = {
    "How much holiday do staff get?": "[a.docx, Leave] Staff get 27 days",
    "Where is the launch?": "[b.pptx, slide 1] The launch is in Porto",
    "When is the boiler serviced?": "[c.pdf, page 1] The boiler",
}


@pytest.mark.parametrize("question", FOUND)
def test_attached_documents_are_searched(agent_with, documents, question):
    agent = agent_with(calls("search_attachments", question=question), echo)
    turn = agent.ask(question, files=documents.items())
    assert turn.skill_calls[0].result.startswith(FOUND[question])


def test_documents_are_read_as_attachments_in_the_workspace_and_in_a_folder(
    agent_with, documents, tmp_path
):
    for name, data in documents.items():
        (tmp_path / name).write_bytes(data)
    turn = agent_with(calls("read_attachment"), echo).ask("Read it", files=tmp_path / "a.docx")
    assert "| Parking costs 4 euros" in turn.skill_calls[0].result
    assert file_tools(tmp_path)[0].invoke("d.xlsx").endswith("| Attic seats | 12 |")
    search = make_rag_tool(tmp_path, "Ours.", name="search_ours")
    assert search.name == "search_ours"
    assert search.invoke("How many seats has the attic?").startswith("[d.xlsx]")


def test_an_image_reaches_a_model_that_sees_and_no_checkpoint(agent_with):
    agent = agent_with("A cat.", "Black.")
    agent.ask("What is this?", "t", files=[PICTURE])
    agent.ask("Which colour?", "t")
    for request in agent.requests:
        image = request.messages[2].content[0]
        assert (image["mime_type"], base64.b64decode(image["base64"])) == ("image/png", PICTURE[1])
    assert len(str(agent.graph.get_state({"configurable": {"thread_id": "local/t"}}).values)) < 5000


def test_a_model_that_does_not_see_says_so_and_the_thread_goes_on(agent_with):
    agent = agent_with("Hello.", model_profile={"image_inputs": False})
    with pytest.raises(AgentError, match=r"cannot see images, so photo\.jpg"):
        agent.ask("What is this?", "t", files=[PICTURE])
    assert agent.ask("Hi", "t").reply == "Hello."
    assert skillgraph.chat_model().profile["image_inputs"] is False


def test_anyones_tool_takes_and_gives_files(agent_with):
    @tool
    def shout(name: str) -> str:
        """Shout."""
        return give_file(name, attached_file(name).upper()).name

    agent = agent_with(calls("shout", name="a.txt"), echo, skills=[Skill("s", "S.", tools=[shout])])
    turn = agent.ask("Shout", "t", files=[("a.txt", b"hi")], pinned=["s"])
    assert agent.threads.files("t").read(turn.reply) == b"HI"


def test_ask_attaches_and_saves_without_overwriting(tmp_path, monkeypatch, capsys):
    model = ScriptedModel(replies=[query(sql=BY_REGION, save_as="csv", name="sales"), "Ok."])
    monkeypatch.setattr(skillgraph, "chat_model", lambda: model, raising=False)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sales.csv").write_bytes(SALES[1])
    (tmp_path / "sales-2.csv").write_text("mine")
    assert main(["ask", "Totals as a file", "--file", "sales.csv", "--json", "--thread", "t"]) == 0
    assert json.loads(capsys.readouterr().out)["files"][0]["name"] == "sales-2.csv"
    assert (tmp_path / "sales-2.csv").read_text() == "mine"
    assert b'"South",1000' in (tmp_path / "sales-2-2.csv").read_bytes()
    assert main(["threads", "files", "t", "--output", "all"]) == 0
    assert (tmp_path / "all" / "sales.csv").read_bytes() == SALES[1]
