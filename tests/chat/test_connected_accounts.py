"""Two people use one web chat, and each signs in to a help desk as themselves."""

import os
import subprocess
import sys

import pytest

from skillgraph.cli import main
from skillgraph.skills import SkillLibrary

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.browser

PASSWORD = "correct horse battery"
OAUTH = """
  client-id: post
  client-secret: ${{DESK_SECRET}}
  token-auth-method: client_secret_post
  authorize-url: {0}/authorize
  token-url: {0}/token
  revoke-url: {0}/revoke"""


@pytest.fixture
def web(serve, build_agent, puppet, help_desk, tmp_path, monkeypatch):
    monkeypatch.setenv("DESK_SECRET", "the-agents-own-secret")
    monkeypatch.setenv("SKILLGRAPH_ENCRYPTION_KEY", "a key that only this test uses, ever")
    main(["new", "agent_web_chat", str(tmp_path)])
    help_desk.write_skill(tmp_path / "skills/desk", OAUTH.format(help_desk.url))

    def make_agent():
        skills = SkillLibrary(tmp_path / "skills", only=["desk"])
        agent = build_agent(skills, puppet())
        agent.skills = skills
        return agent

    with serve(make_agent, SKILLGRAPH_ACCOUNTS="on") as running:
        client = help_desk.provider.clients["post"]
        redirects = {"redirect_uris": [f"{running.url}/connections/callback"]}
        help_desk.provider.clients["post"] = client.model_validate(client.model_dump() | redirects)
        yield running


@pytest.fixture
def sign_in(browser, web):
    contexts = []

    def sign_in(name):
        web.site.accounts.add(name, PASSWORD)
        contexts.append(context := browser.new_context())
        context.set_default_timeout(90_000)
        page = context.new_page()
        page.goto(web.url)
        page.get_by_label("Name").fill(name)
        page.get_by_label("Password").fill(PASSWORD)
        page.keyboard.press("Enter")
        expect(page.locator(".sg-welcome")).to_be_visible()
        page.click("#show-skills")
        page.get_by_role("radiogroup", name="desk").get_by_text("Pin").click()
        page.click("#hide-skills")
        return page

    yield sign_in
    for context in contexts:
        context.close()


def ask_for_tickets(page):
    expect(page.locator(".sg-send")).to_be_enabled()
    page.get_by_label("Message", exact=True).fill("call list_tickets {}")
    page.keyboard.press("Enter")


def test_each_lists_their_own_tickets(web, sign_in, help_desk, tmp_path, screenshot):
    def tokens_of(name):
        return [t for t in help_desk.provider.refresh_tokens if help_desk.owners[t] == name]

    pages = {name: sign_in(name) for name in ("ana", "bo")}
    for name, page in pages.items():
        ask_for_tickets(page)
        expect(page.locator(".sg-card")).to_contain_text("Connect your desk account")
        screenshot(page, "web-sign-in")
        thread, help_desk.at_browser = page.url, name
        page.locator(".sg-card").get_by_role("button", name="Sign in to desk").click()
        expect(page.locator(".sg-text")).to_contain_text(f"{name}'s printer")
        assert page.url == thread
    ana, bo = pages.values()
    ask_for_tickets(ana)
    expect(ana.locator("article").nth(1).locator(".sg-text")).to_contain_text("ana's printer")

    bo.click("#show-skills")
    bo.get_by_role("button", name="Disconnect").click()
    expect(bo.locator(".sg-accounts")).to_contain_text("Not connected")
    assert not tokens_of("bo") and tokens_of("ana")
    bo.get_by_role("button", name="Sign in to desk").click()
    expect(bo.locator(".sg-accounts")).to_contain_text("✓ Connected")

    ana_id = web.site.accounts.id_of("ana")
    settings = {**os.environ, "SKILLGRAPH_HOME": str(web.home)}
    command = [sys.executable, "users.py", "remove", "ana"]
    subprocess.run(command, cwd=tmp_path, env=settings, check=True)
    assert not web.site.agent.connections.list(ana_id)[0].connected
    assert not tokens_of("ana") and tokens_of("bo")


def test_a_sign_in_that_fails_says_why_and_the_turn_waits_on(web, sign_in):
    page = sign_in("cy")
    ask_for_tickets(page)
    expect(page.locator(".sg-card")).to_be_visible()
    page.evaluate("sessionStorage.setItem('thread-before-sign-in', location.hash)")
    page.goto(f"{web.url}/connections/callback?code=old&state=old")
    expect(page.locator("#notice")).to_contain_text("This sign-in has expired")
    expect(page.locator(".sg-card").get_by_role("button", name="Sign in to desk")).to_be_visible()


def test_a_working_folder_is_its_owners_alone(web):
    owner, other = (web.site.accounts.add(name, PASSWORD).id for name in ("di", "ed"))
    web.site.agent.ask("say Hi", "t", user=owner, files=[("notes.txt", b"mine")])

    def get(account, path):
        token = {"Authorization": f"Bearer {web.site.accounts.tokens.make(account, '')}"}
        return web.http.get(path, params={"thread_id": "t"}, headers=token)

    assert [file["name"] for file in get(owner, "/folder").json()] == ["notes.txt"]
    assert get(owner, "/folder/notes.txt").content == b"mine"
    assert get(other, "/folder").json() == []
    assert get(other, "/folder/notes.txt").status_code == 404
