"""What a user does in either chat, done in both: the web page, and the widget in JupyterLab."""

import json
import re
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.browser

AGENT = """import runpy
from skillgraph import SkillAgent
from skillgraph.skills import BUILTIN, SkillLibrary
from skillgraph.skills.attached import WorkingFolder
from skillgraph.toolbox import Toolbox
model = runpy.run_path({puppet!r})["Puppet"]()
names = ["file", "dice", "desk", "working_folder"]
skills = SkillLibrary(BUILTIN, {skills!r}, WorkingFolder(), only=names)
agent = SkillAgent(model, skills=skills, toolbox=Toolbox(code=True))
"""
DICE = (
    'from langchain_core.tools import tool\n@tool\ndef roll() -> int:\n    "Roll."\n    return 4\n'
)


@pytest.fixture(scope="module", params=["web", "notebook"])
def host(request, browser, serve, jupyterlab, help_desk, tmp_path_factory, wait_until):
    workspace, skills = tmp_path_factory.mktemp("workspace"), tmp_path_factory.mktemp("skills")
    (skills / "dice").mkdir()
    (skills / "dice/SKILL.md").write_text("---\ndescription: Throws a die.\n---\n")
    (skills / "dice/tools.py").write_text(DICE)
    help_desk.write_skill(skills / "desk", "key")
    code = AGENT.format(puppet=str(Path(__file__).with_name("puppet.py")), skills=str(skills))

    def make_agent():
        exec(code, names := {})
        return names["agent"]

    @contextmanager
    def web(page):
        with serve(make_agent) as server:
            page.goto(server.url)
            yield page.locator("body"), page.reload

    @contextmanager
    def notebook(page):
        cells = [f"exec({code!r})", "from skillgraph.ui import Chat\nChat(agent, height='640px')"]
        with jupyterlab(page, cells) as file:
            page.locator(".sg-chat").wait_for()
            page.keyboard.press("Control+s")  # A reload shows only the outputs that were saved.
            wait_until(lambda: page.wait_for_timeout(50) or "widget-view" in file.read_text())
            yield page.locator(".sg-chat"), page.reload

    permissions = ["clipboard-read", "clipboard-write"]
    with (
        pytest.MonkeyPatch.context() as patch,
        browser.new_context(
            viewport={"width": 1280, "height": 1000}, permissions=permissions
        ) as context,
    ):
        patch.setenv("SKILLGRAPH_WORKSPACE", str(workspace))
        context.set_default_timeout(90_000)
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        with {"web": web, "notebook": notebook}[request.param](page) as (root, reload):
            yield SimpleNamespace(
                name=request.param,
                page=page,
                root=root,
                reload=reload,
                workspace=workspace,
                skills=skills,
            )


class User:
    def __init__(self, host):
        self.root, self.find = host.root, host.root.locator
        self.box = host.root.get_by_label("Message", exact=True)
        self.is_web = host.name == "web"

    def button(self, name, within=None):
        return (within or self.root).get_by_role("button", name=name, exact=isinstance(name, str))

    def send(self, message=None):
        expect(self.find(".sg-send")).to_be_enabled()
        exchange = self.find("article").nth(self.find("article").count())
        if message:
            self.box.fill(message)
        self.box.press("Enter")
        expect(exchange.locator("[data-status]")).to_be_attached()
        expect(self.find(".sg-send")).to_be_enabled()
        return exchange

    def attach(self, name, content):
        self.find("[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": content})

    def new_thread(self):
        self.button("New thread" if self.is_web else "New").click()
        expect(self.find(".sg-welcome")).to_be_visible()

    def show_threads(self):
        if not self.find(".sg-threads").is_visible():
            self.button("Threads").click()

    @contextmanager
    def skills_panel(self):
        self.button(re.compile("^Skills")).click()
        yield self.find(".sg-skills")
        self.button("Close" if self.is_web else re.compile("^Skills")).click()

    def set_mode(self, skill, mode):
        with self.skills_panel() as panel:
            panel.get_by_role("radiogroup", name=skill).get_by_text(mode).click()


@pytest.fixture
def user(host):
    user = User(host)
    user.new_thread()
    return user


def write(path):
    return f"call write_file {json.dumps({'path': path, 'content': 'milk'})}"


def test_an_edited_call_warns_of_what_it_would_overwrite(host, user, screenshot):
    (precious := host.workspace / "precious.txt").write_text("gold")
    (host.workspace / "old.txt").write_text("tin")
    user.set_mode("file", "Pin")
    user.send(f"{write('old.txt')}\n{write('other.txt')}")
    first, second = user.find(".sg-card").first, user.find(".sg-card").last
    expect(first.get_by_text("This replaces old.txt")).to_be_visible()
    user.button("Edit", first).click()
    first.get_by_label("path").fill("precious.txt")
    expect(first.get_by_text("This replaces old.txt")).to_be_hidden()
    second.get_by_label("Reason").fill("one is enough")
    host.reload()
    expect(first.get_by_label("path")).to_have_value("precious.txt")
    expect(second.get_by_label("Reason")).to_have_value("one is enough")

    user.button("Reject", second).click()
    expect(second).to_contain_text("Rejected")
    user.button("Approve", first).dblclick(delay=150)
    expect(first.get_by_text("This replaces precious.txt")).to_be_visible()
    screenshot(host.page, f"{host.name}-cards")
    host.page.set_viewport_size({"width": 390, "height": 800})
    screenshot(host.page, f"{host.name}-cards-narrow")
    host.page.set_viewport_size({"width": 1280, "height": 1000})
    assert precious.read_text() == "gold"
    user.button("Approve", first).click()
    expect(user.find(".sg-state")).to_have_text(["done", "rejected"])
    assert precious.read_text() == "milk"


def test_a_write_that_ran_stays_when_its_program_is_abandoned(host, user):
    user.set_mode("file", "Pin")
    code = "write_file(path='a.txt', content='1')\nwrite_file(path='b.txt', content='2')"
    user.send(f"call run_code {json.dumps({'code': code})}")
    user.button("Approve").click()
    expect(user.find(".sg-card")).to_contain_text("b.txt")
    user.send("say Never mind")
    ran = user.find(".sg-call:has(.sg-done) summary code")
    expect(ran).to_have_text(['write_file(path="a.txt", content="1")'])
    assert (host.workspace / "a.txt").exists() and not (host.workspace / "b.txt").exists()


def test_edits_and_their_files_are_shown_and_kept(host, user, screenshot):
    user.attach("old.txt", b"old")
    first, second = user.send("say One"), user.send("say Two")
    user.box.fill("A new message")
    user.button("Edit", first).click()
    expect(user.box).to_have_value("say One")
    user.box.fill("history")
    user.button("old.txt ×").click()
    user.attach("new.txt", b"new")
    user.button("Edit", second).click()
    expect(user.box).to_have_value("say Two")
    screenshot(host.page, f"{host.name}-edits")
    host.reload()
    user.button("Not sent: history").click()
    expect(user.button("new.txt ×")).to_be_visible()
    expect(user.button("old.txt ×")).to_have_count(0)
    edited = user.send()
    expect(edited.locator(".sg-below .sg-file")).to_have_text([re.compile("new.txt")])
    expect(user.box).to_have_value("A new message")
    with host.page.expect_download() as saving:
        edited.locator(".sg-below .sg-file").click()
    assert saving.value.path().read_bytes() == b"new"
    expect(user.send("history").locator(".sg-text")).to_have_text(
        "history [Attached: new.txt] | history"
    )


def test_earlier_replies_are_found_and_exported_from_any_row(host, user, screenshot):
    user.send("say Spare")
    exchange = user.send("count")
    earlier = exchange.locator(".sg-text").inner_text().strip()
    user.button("Regenerate").click()
    expect(exchange).to_contain_text("Earlier replies")
    user.new_thread()
    user.send("say Elsewhere")
    user.show_threads()
    search = user.root.get_by_label("Search threads")
    search.fill(earlier)
    expect(user.find(".sg-thread span")).to_have_text(["say Spare"])
    expect(user.find("#thread-title, .sg-heading")).to_have_text("say Elsewhere")

    user.root.get_by_label("Actions for say Spare").click()
    with host.page.expect_download() as saving:
        user.button("Export").click()
    assert f"### An earlier reply\n\n{earlier}" in saving.value.path().read_text("utf-8")
    user.button("Rename").click()
    user.root.get_by_label("New name").fill("计划\u3000👩\u200d💻")
    host.page.keyboard.press("Enter")
    user.root.get_by_label("Actions for 计划\u3000👩\u200d💻").click()
    user.button("Delete").click()
    screenshot(host.page, f"{host.name}-threads")
    user.button("Yes, delete").click()
    expect(user.root.get_by_text("No threads found")).to_be_visible()
    expect(user.find(".sg-text")).to_have_text("Elsewhere")
    search.press("Escape")
    expect(search).to_have_value("")


def test_links_are_links_and_code_can_be_copied(host, user, screenshot):
    reply = user.send("say **注意：**see https://example.com/a.\n\n```python\nprint('<b>')\n```")
    expect(reply.locator(".sg-text a")).to_have_attribute("href", "https://example.com/a")
    expect(reply.locator("strong")).to_have_text("注意：")
    screenshot(host.page, f"{host.name}-code")
    user.button("Copy code").click()
    expect(user.button("Copied")).to_be_visible()
    assert host.page.evaluate("navigator.clipboard.readText()") == "print('<b>')"


def test_a_turn_waits_for_a_key_and_goes_on_with_it(host, user, help_desk, screenshot):
    user.set_mode("desk", "Pin")
    declined = user.send("call list_tickets {}")
    expect(declined.locator(".sg-state")).to_have_text("needs an account")
    card = user.find(".sg-card")
    user.button("Already connected", card).click()
    expect(card).to_contain_text("desk is not connected yet")
    user.button("Connect", card).click()
    expect(card).to_contain_text("must be one line")
    screenshot(host.page, f"{host.name}-account")
    user.button("Not now", card).click()
    expect(declined.locator(".sg-text")).to_contain_text("chose not to connect")

    exchange = user.send("call list_tickets {}\ncall list_tickets {}")
    card.first.get_by_label("Your key for desk").fill(key := help_desk.issue_key("ana"))
    host.page.keyboard.press("Enter")
    expect(exchange.locator(".sg-state")).to_have_text(["done", "done"])
    expect(exchange.locator(".sg-text")).to_contain_text("ana's printer")
    assert key not in host.page.content()
    with user.skills_panel() as panel:
        expect(panel).to_contain_text("✓ Connected")
        user.button("Disconnect").click()
        expect(panel).to_contain_text("Not connected")
        screenshot(host.page, f"{host.name}-accounts")
    user.set_mode("desk", "Auto")


def test_the_working_folder_is_listed_and_its_files_download(host, user, screenshot):
    expect(user.find(".sg-folder")).to_be_hidden()
    user.attach("notes.txt", b"Teh meeting")
    user.send("say Got it")
    user.set_mode("working_folder", "Pin")
    user.send('call folder_edit {"path": "notes.txt", "old": "Teh", "new": "The"}')
    user.send('call folder_write {"path": "草稿/a #1.txt", "content": "draft"}')
    user.set_mode("working_folder", "Auto")
    user.root.get_by_text("Working folder (2)").click()
    screenshot(host.page, f"{host.name}-folder")
    for name, content in (("notes.txt", b"The meeting"), ("a #1.txt", b"draft")):
        with host.page.expect_download() as saving:
            user.find(".sg-folder").get_by_text(name).click()
        assert (saving.value.suggested_filename, saving.value.path().read_bytes()) == (
            name,
            content,
        )


def test_a_tables_caution_is_shown_and_kept(host, user):
    user.attach("sales.csv", b"region,amount\nNorth,10\nSouth,20\nEast,5\nTotal,35\n")
    query = {"sql": "select sum(amount) from sales", "chart": "none", "save_as": "none"}
    caution = user.send(f"call query_table {json.dumps(query)}").locator(".sg-warning")
    expect(caution).to_contain_text("Rows that sum up other rows are left out")
    host.reload()
    expect(caution).to_contain_text("Rows that sum up other rows are left out")


def test_the_skills_panel_says_why_a_folder_is_no_skill(host, user):
    (host.skills / "coin").mkdir()
    (host.skills / "coin/tools.py").write_text(DICE)
    with user.skills_panel() as panel:
        expect(panel.get_by_text(f"{host.skills.name}/coin")).to_contain_text("no SKILL.md")
        assert str(host.skills.parent) not in panel.inner_html()


def test_a_pinned_skill_that_breaks_is_reported_and_can_be_unpinned(host, user, screenshot):
    user.set_mode("dice", "Pin")
    (host.skills / "dice/tools.py").write_text("open(__file__ + '.missing')")
    exchange = user.send("say Still here")
    expect(exchange.locator(".sg-text")).to_have_text("Still here")
    expect(exchange.locator(".sg-error")).to_contain_text(re.compile("dice.*FileNotFoundError"))
    with user.skills_panel() as panel:
        expect(panel).to_contain_text(f"{host.skills.name}/dice/")
        assert panel.inner_text().count("FileNotFoundError") == 1
        screenshot(host.page, f"{host.name}-broken")
        assert str(host.skills.parent) not in user.root.inner_html()
        panel.get_by_role("radiogroup", name="dice").get_by_text("Auto").click()
    expect(user.send("say Again").locator(".sg-error")).to_have_count(0)
