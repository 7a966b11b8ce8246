"""The web chat in Chromium."""

import json
import re

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.browser

WRITE = 'call write_file {"path": "list.txt", "content": "milk"}'
STORED_FILES = """new Promise((resolve) => {
  indexedDB.open("sg-drafts").onsuccess = ({ target }) => {
    const files = target.result.transaction("files").objectStore("files");
    files.count().onsuccess = ({ target }) => resolve(target.result);
  };
})"""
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
    expect(page.locator(".sg-welcome")).to_be_visible()
    yield page
    context.close()
    assert faults == []


def send(page, message, until=".sg-footer[data-status]"):
    expect(page.locator(".sg-send")).to_be_enabled()
    exchange = page.locator("article").nth(page.locator("article").count())
    page.get_by_label("Message", exact=True).fill(message)
    page.keyboard.press("Enter")
    expect(exchange.locator(until)).to_be_attached()
    if "data-status" in until:
        expect(page.locator(".sg-send")).to_be_enabled()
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
    why = send(page, "say What is 128 times 46?").locator(".sg-why")
    expect(why).to_contain_text("math: not chosen: switched off")
    page.emulate_media(color_scheme="dark")
    page.click("#show-skills")
    page.locator(".sg-skill-row", has_text="arithmetic").locator("summary").click()
    expect(page.get_by_role("heading", name="Use cases")).to_be_visible()
    screenshot(page, "web-dark")
    page.click("#hide-skills")
    page.set_viewport_size({"width": 380, "height": 720})
    assert page.evaluate("document.documentElement.scrollWidth") == 380
    screenshot(page, "web-narrow-dark")
    page.emulate_media(color_scheme="light")
    page.click("#show-threads")
    screenshot(page, "web-narrow-light")
    page.mouse.click(370, 400)
    expect(page.locator("#threads-panel")).to_be_hidden()
    page.click("#show-threads")
    page.click("#show-skills")
    expect(page.locator("#threads-panel")).to_be_hidden()
    heights = "all => all.map(each => each.offsetHeight).filter(Boolean)"
    assert min(page.locator("button").evaluate_all(heights)) >= 44


def test_threads_are_started_switched_and_deleted(page):
    page.get_by_role("button", name="say An example").click()
    expect(page.locator("#thread-title")).to_have_text("say An example")
    page.click("#new-thread")
    expect(page.locator(".sg-welcome")).to_be_visible()
    expect(send(page, "history").locator(".sg-text")).to_have_text("history")
    page.get_by_role("link", name="say An example").click()
    expect(page.locator(".sg-text")).to_have_text("An example")
    bookmark = page.url
    page.get_by_label("Actions for say An example").click()
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Yes, delete").click()
    expect(page.get_by_role("link", name="say An example")).to_have_count(0)
    expect(page.locator(".sg-welcome")).to_be_visible()
    page.goto(bookmark)
    expect(page.locator("#notice")).to_contain_text("has been deleted")


def test_calls_are_approved_by_keyboard_edited_and_rejected(page, workspace, screenshot):
    set_modes(page, file="Pin")
    send(page, WRITE)
    expect(page.locator(".sg-card")).to_be_focused()
    for key in ("Enter", "Tab", "Enter"):
        assert not (workspace / "list.txt").exists()
        page.keyboard.press(key)
    expect(page.locator("[data-status=done]")).to_have_count(1)
    assert (workspace / "list.txt").read_text() == "milk"

    send(page, f"{WRITE}\n{WRITE.replace('list', 'other')}")
    page.reload()
    expect(page.locator(".sg-card")).to_have_count(2)
    expect(page.locator(".sg-card").first).to_contain_text("This replaces list.txt")
    page.locator(".sg-card").get_by_role("button", name="Edit").first.click()
    page.get_by_role("textbox", name="content").fill("tea")
    screenshot(page, "web-approval")
    page.get_by_role("button", name="Approve").first.click()
    expect(page.locator("ins:visible")).to_have_text("+tea")
    page.get_by_role("button", name="Approve").first.click()
    page.get_by_label("Reason").last.fill("one is enough")
    page.get_by_role("button", name="Reject").last.click()
    expect(page.locator("[data-status=done]")).to_have_count(2)
    expect(page.locator("article").last).to_contain_text("one is enough")
    expect(page.locator(".sg-state")).to_have_text(["done", "done", "rejected"])
    assert [(file.name, file.read_text()) for file in workspace.iterdir()] == [("list.txt", "tea")]


def test_a_turn_outlives_a_reload_and_a_look_elsewhere(page):
    send(page, "endless, please", until=".sg-text")
    link = page.get_by_role("link", name="endless, please")
    expect(link).to_be_visible()
    page.reload()
    page.click("#new-thread")
    send(page, "say Meanwhile")
    link.click()
    expect(page.locator(".sg-text")).to_contain_text("on and")
    page.locator(".sg-text", has_text=page.inner_text(".sg-text").strip() + " on and").wait_for()
    page.get_by_label("Search threads").fill("Meanwhile")
    expect(page.locator(".sg-thread")).to_have_count(1)
    expect(page.locator("#thread-title")).to_have_text("endless, please")
    page.keyboard.press("Escape")
    expect(link).to_be_visible()
    page.locator(
        ".sg-text", has_text=page.inner_text(".sg-text").strip() + " on and" * 9
    ).wait_for()
    page.get_by_label("Message", exact=True).press("Escape")
    expect(page.locator("[data-status=stopped]")).to_contain_text("Stopped")
    expect(send(page, "history")).to_contain_text("endless, please | history")


def test_retry_regenerate_edit_copy_and_export(page, screenshot):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    send(page, "say **First**")
    failed = send(page, "flaky")
    expect(failed).to_contain_text("The provider is down.")
    page.get_by_role("button", name="Retry").click()
    expect(failed.locator(".sg-text")).to_have_text("Up again")
    page.get_by_role("button", name="Copy").first.click()
    assert page.evaluate("navigator.clipboard.readText()") == "**First**"
    failed.get_by_role("button", name="Edit").click()
    expect(page.get_by_label("Message", exact=True)).to_have_value("flaky")
    edited = send(page, "history")
    expect(edited.locator(".sg-text")).to_have_text("say First | history")
    expect(failed.locator("summary").first).to_have_text("Replaced by an edit: flaky")
    page.get_by_role("button", name="Regenerate").click()
    expect(edited).to_contain_text("Earlier replies")
    screenshot(page, "web-edited")
    live = page.inner_html(".sg-exchanges").replace("Copied", "Copy")
    page.reload()
    expect(page.locator("article")).to_have_count(3)
    assert page.inner_html(".sg-exchanges") == live

    page.get_by_label("Actions for say **First**").click()
    page.get_by_role("button", name="Rename").click()
    page.get_by_label("New name").fill("计划 a/b")
    page.keyboard.press("Enter")
    expect(page.locator("#thread-title")).to_have_text("计划 a/b")
    page.get_by_label("Search threads").fill("UP AGAIN")
    expect(page.locator(".sg-thread")).to_have_text([re.compile(r"计划 a/b.*20\d\d")])
    page.get_by_label("Actions for 计划").click()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Export").click()
    assert saving.value.suggested_filename == "计划 a b.md"
    assert "## You, before an edit\n\nflaky" in saving.value.path().read_text("utf-8")


def test_files_go_in_and_come_out_and_mathematics_is_drawn(page, screenshot):
    set_modes(page, probe="Pin")
    box = page.get_by_label("Message", exact=True)
    page.set_input_files("[type=file]", {"name": "a.zip", "mimeType": "", "buffer": b"PK"})
    box.fill("call draw {}")
    box.press("Enter")
    expect(page.locator("#notice")).to_contain_text("a.zip is in a format that is not read")
    expect(box).to_have_value("call draw {}")
    page.get_by_role("button", name="a.zip").click()
    page.set_input_files("[type=file]", {"name": "销售.csv", "mimeType": "", "buffer": b"a\n1"})
    exchange = send(page, "call draw {}")
    expect(exchange.locator(".sg-below")).to_contain_text("销售.csv")
    expect(exchange.locator("img")).to_have_js_property("naturalWidth", 300)
    with page.expect_download() as saving:
        page.get_by_role("button", name="chart.png").click()
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")
    expect(
        send(page, r"say $$x = \frac{-b \pm \sqrt{b^2-4ac}}{2a}$$").locator("mfrac")
    ).to_be_visible()
    screenshot(page, "web-files")


def test_a_draft_stays_with_its_thread(page):
    box = page.get_by_label("Message", exact=True)
    send(page, "say Drafts")
    box.fill("x" * 1_000_001)
    box.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("the limit is 1,000,000")
    page.click("#new-thread")
    expect(box).to_have_value("")
    box.fill("new\nlines")
    page.reload()
    expect(box).to_have_value("new\nlines")
    page.get_by_role("link", name="say Drafts").click()
    expect(box).to_have_value("x" * 1_000_001)


def test_a_card_outlasts_an_outage_and_a_stale_one_says_so(page, workspace):
    set_modes(page, file="Pin")
    send(page, WRITE)
    other = page.context.new_page()
    other.route("**/view/listing*", lambda route: route.fulfill(json=listing))  # It stays stale.
    listing = page.request.get(page.url.replace("#thread", "view/listing?open_id")).json()
    other.goto(page.url)
    page.route("**/view/**", lambda route: route.abort())
    page.get_by_role("button", name="Approve").click()
    expect(page.locator("#notice")).to_contain_text("connection to the server was lost")
    page.get_by_label("Message", exact=True).fill("say Not lost")
    page.locator(".sg-send").click()
    expect(page.get_by_label("Message", exact=True)).to_have_value("say Not lost")
    page.unroute("**/view/**")
    page.get_by_role("button", name="Approve").click()
    expect(page.locator(".sg-state")).to_have_text("done")
    other.get_by_role("button", name="Reject").click()
    expect(other.locator("#notice")).to_contain_text("decided or dropped elsewhere")
    expect(other.locator(".sg-state")).to_have_text("done")


def test_a_second_tab_keeps_up(page):
    send(page, "say In the first tab")
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_label("Message", exact=True).fill("A draft")
    send(page, "say And more")
    expect(other.locator(".sg-text")).to_have_text(["In the first tab", "And more"])
    expect(other.get_by_label("Message", exact=True)).to_have_value("A draft")


def test_chinese_on_a_phone(browser, web, screenshot):
    phone = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "locale": "zh-CN"}
    with browser.new_page(**phone) as page:
        page.goto(web.url)
        expect(page.get_by_role("button", name="say 一个例子")).to_be_visible()
        page.set_input_files("[type=file]", {"name": "a.zip", "mimeType": "", "buffer": b"PK"})
        page.get_by_label("消息").fill("say 你好")
        page.get_by_role("button", name="发送").tap()
        expect(page.locator("#notice")).to_contain_text("无法读取 a.zip 的格式")
        page.get_by_role("button", name="a.zip").tap()
        cells = "|".join(["北京首都机场"] * 6)
        page.get_by_label("消息").fill(f"say 表格\n\n|{cells}|\n|{'-|' * 6}\n|{cells}|")
        page.get_by_role("button", name="发送").tap()
        expect(page.get_by_role("button", name="重新生成")).to_be_visible()
        assert page.locator("td").first.bounding_box()["height"] < 40
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        screenshot(page, "web-chinese")
        page.click("#show-threads")
        page.get_by_role("button", name="English").click()
        expect(page.get_by_role("button", name="Regenerate")).to_be_visible()


def test_text_from_users_models_tools_and_docs_stays_text(page, workspace, hostile):
    (workspace / "page.txt").write_text(hostile)
    set_modes(page, file="Pin", rogue="Pin")
    expect(send(page, f"say {hostile}").locator(".sg-text")).to_contain_text("<script>")
    expect(send(page, 'call read_file {"path": "page.txt"}')).to_contain_text("<script>")
    send(page, f"call write_file {json.dumps({'path': 'a', 'content': hostile})}")
    expect(page.locator(".sg-card")).to_contain_text("<script>")
    expect(page.locator(".sg-skills")).to_contain_text("<script>")
    expect(
        page.locator("main, aside, .sg-threads").locator("img, script, [href^=java]")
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
    expect(page.locator(".sg-card")).to_contain_text(
        re.compile("no recorded reply.*GB download.*key")
    )
    page.get_by_role("button", name="Download the model").click()
    expect(page.locator(".sg-card")).to_contain_text("Downloading: 40%")
    slow_download.set()
    expect(page.get_by_role("button", name="Download the model")).to_be_visible()  # tried again
    expect(page.locator(".sg-user")).to_have_text(["unfetched"])


def sign_in(page, name, password):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password)
    page.keyboard.press("Enter")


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
        expect(page.locator(".sg-welcome")).to_be_visible()
        expect(send(page, "say Hello").locator(".sg-text")).to_have_text("Hello")
        bookmark = page.url

        web.site.accounts.add("bo", "battery staple")
        page.route("**/view/listing*", lambda route: route.abort())
        context.clear_cookies()  # As when a session expires: the draft is kept.
        other = context.new_page()
        other.goto(web.url)
        sign_in(other, "bo", "battery staple")
        expect(other.locator(".sg-welcome")).to_be_visible()
        page.get_by_label("Message", exact=True).fill("say For ada's eyes")
        page.keyboard.press("Enter")
        expect(page.get_by_label("Password")).to_be_visible()
        assert context.request.get(f"{web.url}/threads").json() == []
        sign_in(page, "ada", "correct horse")
        expect(page.get_by_label("Message", exact=True)).to_have_value("say For ada's eyes")

        page.unroute("**/view/listing*")
        page.set_input_files("[type=file]", {"name": "a.txt", "mimeType": "", "buffer": b"a"})
        other.goto(web.url)
        assert page.evaluate(STORED_FILES) == 1
        other.get_by_role("button", name="Sign out ada").click()
        for window in (page, other):
            expect(window.get_by_label("Password")).to_be_visible()
        assert page.evaluate("Object.keys(localStorage)") == []
        assert page.evaluate(STORED_FILES) == 0

        with context.new_page() as later:
            later.goto(bookmark)
            sign_in(later, "ada", "correct horse")
            expect(later.locator(".sg-text")).to_have_text("Hello")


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
