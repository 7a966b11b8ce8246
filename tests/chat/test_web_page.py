"""The web chat in Chromium."""

import json
import re

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.browser

WRITE = 'call write_file {"path": "list.txt", "content": "milk"}'
MARKDOWN = "say **Two** ways:\n\n| Way | km |\n|---|--:|\n| Taxi | 27 |\n\n```python\nprint(1)\n```"


@pytest.fixture(scope="module")
def web(serve):
    with serve() as running:
        yield running


@pytest.fixture
def page(browser, web):
    """Fails the test on a script error, a breach of the policy or a request to anywhere else."""
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    context.set_default_timeout(90_000)
    page = context.new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
    page.on("request", lambda sent: sent.url.startswith(web.url) or faults.append(sent.url))
    page.goto(web.url)
    expect(page.locator("#welcome")).to_be_visible()
    yield page
    context.close()
    assert faults == []


def send(page, message, until=".sg-footer[data-status]"):
    expect(page.locator("#send")).to_be_visible()
    exchange = page.locator("article").nth(page.locator("article").count())
    page.get_by_label("Message", exact=True).fill(message)
    page.keyboard.press("Enter")
    expect(exchange.locator(until)).to_be_attached()
    return exchange


def set_modes(page, **modes):
    page.click("#show-skills")
    for skill, mode in modes.items():
        page.get_by_role("radiogroup", name=skill).get_by_text(mode).click()
    page.click("#hide-skills")


def test_a_conversation_shows_its_workings_and_survives_a_reload(page, screenshot):
    screenshot(page, "web-welcome")
    set_modes(page, stocks="Pin", math="Off")
    tasks = [{"objective": name, "description": name} for name in ("Find the price", "Report it")]
    send(page, f"call todo_list {json.dumps({'action': 'create', 'tasks': tasks})}")
    send(page, 'call get_stock_price {"ticker": "AAPL"}')
    send(page, MARKDOWN)
    for _ in ("as streamed", "as stored"):
        plan, stock, table = (page.locator("article").nth(index) for index in range(3))
        expect(plan.locator(".sg-todos")).to_contain_text("Find the price")
        expect(stock.locator(".sg-tag", has_text="stocks")).to_be_visible()
        expect(stock.locator(".sg-call summary")).to_contain_text(
            re.compile(r"sample data.*\d m?s")
        )
        expect(stock.locator(".sg-fields")).to_be_hidden()
        stock.locator(".sg-call summary").click()
        expect(stock.locator(".sg-fields")).to_contain_text("200.50")
        expect(stock.locator(".sg-footer")).to_contain_text("2,400 tokens in, 34 out")
        expect(table.locator("td").first).to_have_text("Taxi")
        expect(table.locator(".sg-mark")).to_have_text("recorded reply")
        screenshot(page, "web-light")
        page.reload()
    expect(send(page, "say What is 128 times 46?").locator(".sg-why")).not_to_contain_text("math")
    page.emulate_media(color_scheme="dark")
    page.click("#show-skills")
    page.locator(".skill", has_text="arithmetic").locator("summary").click()
    expect(page.get_by_role("heading", name="Use cases")).to_be_visible()
    screenshot(page, "web-dark")
    page.click("#hide-skills")
    page.set_viewport_size({"width": 380, "height": 720})
    assert page.evaluate("document.documentElement.scrollWidth") == 380
    screenshot(page, "web-narrow-dark")
    page.emulate_media(color_scheme="light")
    page.click("#show-threads")
    screenshot(page, "web-narrow-light")


def test_threads_are_started_switched_and_deleted(page):
    page.get_by_role("button", name="say An example").click()
    expect(page.locator("#thread-title")).to_have_text("say An example")
    page.click("#new-thread")
    expect(page.locator("#welcome")).to_be_visible()
    expect(send(page, "history").locator(".sg-text")).to_have_text("history")
    page.get_by_role("link", name="say An example").click()
    expect(page.locator(".sg-text")).to_have_text("An example")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete say An example").click()
    expect(page.get_by_role("link", name="say An example")).to_have_count(0)
    expect(page.locator("#welcome")).to_be_visible()


def test_calls_are_approved_by_keyboard_edited_and_rejected(page, workspace, screenshot):
    set_modes(page, file="Pin")
    send(page, WRITE)
    expect(page.locator(".card")).to_be_focused()
    for key in ("Enter", "Tab", "Enter"):
        assert not (workspace / "list.txt").exists()
        page.keyboard.press(key)
    expect(page.locator("[data-status=done]")).to_have_count(1)
    assert (workspace / "list.txt").read_text() == "milk"

    send(page, f"{WRITE}\n{WRITE.replace('list', 'other')}")
    page.reload()
    expect(page.locator(".card")).to_have_count(2)
    page.get_by_role("button", name="Edit").first.click()
    page.get_by_role("textbox", name="content").fill("tea")
    screenshot(page, "web-approval")
    page.get_by_role("button", name="Approve").first.click()
    page.get_by_label("Reason").last.fill("one is enough")
    page.get_by_role("button", name="Reject").last.click()
    expect(page.locator("[data-status=done]")).to_have_count(2)
    expect(page.locator("article").last).to_contain_text("one is enough")
    assert [(file.name, file.read_text()) for file in workspace.iterdir()] == [("list.txt", "tea")]


def test_stop_a_reload_and_a_failure_leave_the_chat_usable(page):
    exchange = send(page, "endless", until=".sg-text")
    page.keyboard.press("Escape")
    expect(exchange).to_contain_text("Stopped")
    send(page, "endless", until=".sg-text")
    page.reload()
    expect(page.locator("[data-status=stopped]")).to_have_count(2)
    expect(send(page, "fail")).to_contain_text("The provider is down.")
    expect(send(page, "history")).to_contain_text("endless | endless | history")
    page.fill("#message", "x" * 16_001)
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text("the limit is 16,000")
    assert len(page.input_value("#message")) == 16_001


def test_text_from_users_models_tools_and_docs_stays_text(page, workspace, hostile):
    (workspace / "page.txt").write_text(hostile)
    set_modes(page, file="Pin", rogue="Pin")
    expect(send(page, f"say {hostile}").locator(".sg-text")).to_contain_text("<script>")
    expect(send(page, 'call read_file {"path": "page.txt"}')).to_contain_text("<script>")
    send(page, f"call write_file {json.dumps({'path': 'a', 'content': hostile})}")
    expect(page.locator(".card")).to_contain_text("<script>")
    expect(page.locator("#skills")).to_contain_text("<script>")
    expect(
        page.locator("main, aside, #threads").locator("img, script, [href^=java]")
    ).to_have_count(0)
    assert page.evaluate("window.hacked") is None


def test_the_position_is_sent_only_on_request(page):
    page.context.grant_permissions(["geolocation"])
    page.context.set_geolocation({"latitude": 48.85, "longitude": 2.35, "accuracy": 20})
    set_modes(page, probe="Pin")
    expect(send(page, "call position {}")).to_contain_text("The tool said: None")
    page.click("#share-position")
    expect(page.locator("#share-position")).to_have_text("Sharing position")
    expect(send(page, "call position {}")).to_contain_text("'latitude': 48.85")


def test_the_model_is_offered_and_its_download_shows_progress(page, slow_download):
    send(page, "unfetched")
    expect(page.locator(".card")).to_contain_text("GB download")
    page.get_by_role("button", name="Download the model").click()
    expect(page.locator(".card")).to_contain_text("Downloading: 40%")
    slow_download.set()
    expect(page.locator(".sg-user")).to_have_text(["unfetched", "unfetched"])


def test_signing_in_and_out(browser, serve, screenshot):
    with serve(SKILLGRAPH_ACCOUNTS="on") as web, browser.new_context() as context:
        web.site.accounts.add("ada", "correct horse")
        page = context.new_page()
        page.goto(web.url)
        page.get_by_label("Name").fill("ada")
        page.get_by_label("Password").fill("wrong")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text("Wrong name or password.")
        screenshot(page, "web-login")
        page.get_by_label("Password").fill("correct horse")
        page.keyboard.press("Enter")
        expect(page.locator("#welcome")).to_be_visible()
        expect(send(page, "say Hello").locator(".sg-text")).to_have_text("Hello")
        page.get_by_role("button", name="Sign out ada").click()
        expect(page.get_by_label("Password")).to_be_visible()


def test_warnings_and_the_text_before_a_call_outlast_a_reload(page):
    set_modes(page, math="Pin")
    send(page, "ramble")
    for _ in range(2):
        expect(page.locator(".sg-text").first).to_have_text("Let me see.")
        expect(page.locator(".sg-text mark")).to_have_text("5870")
        expect(page.locator(".sg-warning")).to_contain_text("Not from you or a tool")
        expect(page.locator(".sg-error").first).to_contain_text("cut off")
        page.get_by_text("Where the figures came from").click()
        expect(page.get_by_text("391: from multiply")).to_be_visible()
        page.reload()
