import json
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from fastapi.testclient import TestClient
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from skillgraph.errors import SkillgraphError
from skillgraph.toolbox import Workflow, Workflows

PASSWORD = "correct horse"
PUBLIC = {"/shared.js", "/", "/login", "/logout", "/health", "/docs", "/shared.css"}


@pytest.fixture(scope="module")
def web(serve):
    with serve(SKILLGRAPH_ACCOUNTS="on", SKILLGRAPH_HOSTS="chat.example") as running:
        for name in ("ada", "bo", "cy"):
            running.site.accounts.add(name, PASSWORD)
        yield running


def signed_in(web, name):
    http = httpx.Client(base_url=web.url, timeout=120, trust_env=False)
    assert http.post("/login", data={"name": name, "password": PASSWORD}).status_code == 303
    return http


@pytest.fixture(scope="module")
def ada(web):
    with closing(signed_in(web, "ada")) as http:
        yield http


@pytest.fixture(scope="module")
def bo(web):
    with closing(signed_in(web, " Bo ")) as http:
        yield http


def call(http, skill, tool, thread_id=None, **args):
    body = {"message": f"call {tool} {json.dumps(args)}", "pinned": [skill], "thread_id": thread_id}
    return http.post("/chat", json=body).json()


def approval(turn):
    return {"decisions": {call["id"]: {"action": "approve"} for call in turn["pending"]}}


def open_socket(web, http):
    cookie = "; ".join(f"{name}={value}" for name, value in http.cookies.items())
    url = web.url.replace("http", "ws") + "/ws"
    return connect(url, additional_headers={"Cookie": cookie}, proxy=None)


def last_event(socket, request):
    socket.send(json.dumps(request))
    while (event := json.loads(socket.recv(120)))["type"] not in ("done", "error"):
        pass
    return event


def test_every_route_needs_a_login_unless_it_is_public(web, web_project):
    parts = (getattr(web_project.webchat, name) for name in ("api", "pages", "views"))
    routes = [route for part in parts for route in part.router.routes]
    private = [route for route in routes if route.path not in PUBLIC]
    assert len(private) >= 18
    for route in private:
        path = route.path_format.format(thread_id="a", name="math", path="a.txt")
        answer = web.http.request(*route.methods, path, json={})
        assert answer.status_code == 401 or answer.headers.get("location") == "/login", path
    assert web.http.get("/").headers["location"] == "/login"
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(web, web.http)


def test_no_route_gives_one_user_another_s_thread(web, ada, bo):
    turn = call(ada, "file", "write_file", "plans", path="plan.txt", content="secret")
    assert bo.get("/threads").json() == []
    assert bo.get("/threads/plans").status_code == 404
    assert bo.get("/view/threads/plans").status_code == 404
    assert bo.get("/view/export/plans").status_code == 404
    assert bo.get("/threads", params={"search": "secret"}).json() == []
    assert bo.patch("/threads/plans", json={"title": "Mine"}).status_code == 404
    assert bo.post("/view/approval/plans", json=approval(turn)).status_code == 409
    assert bo.delete("/threads/plans").status_code == 404
    assert bo.post("/threads/plans/approval", json=approval(turn)).status_code == 404
    assert bo.post("/chat", json={"message": "history", "user": "ada"}).status_code == 422
    with open_socket(web, bo) as socket:
        stolen = last_event(socket, {"type": "approval", "thread_id": "plans", **approval(turn)})
        assert "no thread" in stolen["message"]
        own = last_event(socket, {"message": "history", "thread_id": "plans"})
        assert own["turn"]["reply"] == "history"
    assert "owner" in bo.post("/view/download").json()["detail"]
    assert "secret" not in bo.post("/chat", json={"message": "history", "thread_id": "plans"}).text
    assert bo.delete("/threads/plans").status_code == 204
    assert [turn["status"] for turn in ada.get("/threads/plans").json()] == ["waiting"]


def test_files_are_each_user_s_own(web, ada, bo):
    turn = call(ada, "file", "write_file", path="diary.txt", content="secret")
    ada.post(f"/threads/{turn['thread_id']}/approval", json=approval(turn))
    [diary] = web.home.rglob("diary.txt")
    assert "secret" in call(ada, "file", "read_file", path="diary.txt")["reply"]
    for path in ("diary.txt", f"../{diary.parent.name}/diary.txt", str(diary), "../../accounts.db"):
        assert call(bo, "file", "read_file", path=path)["skill_calls"][0]["error"]


def test_an_edit_is_previewed_in_its_user_s_own_workspace(ada, bo):
    turn = call(ada, "file", "write_file", path="will.txt", content="secret")
    ada.post(f"/threads/{turn['thread_id']}/approval", json=approval(turn))
    edit = {"tool": "write_file", "args": {"path": "will.txt", "content": "new"}}
    for http in (ada, bo):
        call(http, "file", "write_file", "editing", path="other.txt", content="new")
    assert "-secret" in ada.post("/view/preview/editing", json=edit).json()
    assert bo.post("/view/preview/editing", json=edit).json() == ""


def test_memories_are_each_user_s_own(ada, bo):
    call(ada, "memory", "remember", fact="My locker code is 4711")
    assert "4711" in call(ada, "memory", "recall", topic="locker code")["reply"]
    assert "4711" not in call(bo, "memory", "recall", topic="locker code")["reply"]


def test_workflows_are_each_user_s_own(web, ada, bo):
    ada_id = web.site.accounts.signed_in(ada.cookies["chat_session"]).id
    workflow = Workflow("taxes", "File the taxes", "Do my taxes", ("Open the secret folder",))
    Workflows(web.site.agent.memory.store, ada_id).save(workflow)
    assert "secret folder" in call(ada, "math", "get_workflow_guide", id="taxes")["reply"]
    assert "no workflow" in call(bo, "math", "get_workflow_guide", id="taxes")["reply"]


def test_signing_out_ends_the_session_even_on_an_open_socket(web):
    with closing(signed_in(web, "ada")) as http, open_socket(web, http) as socket:
        kept = dict(http.cookies)
        assert last_event(socket, {"message": "say hi"})["type"] == "done"
        http.post("/logout")
        http.cookies = kept
        assert http.get("/threads").status_code == 401
        assert "Sign in" in last_event(socket, {"message": "say hi"})["message"]


def test_from_outside_passwords_and_cookies_travel_only_over_https(web):
    def sign_in(url):
        http = TestClient(web.app, url, client=("192.0.2.7", 1), follow_redirects=False)
        return http.post("/login", data={"name": "ada", "password": PASSWORD})

    flags = sign_in("https://chat.example").headers["set-cookie"].lower().split("; ")
    assert {"secure", "httponly", "samesite=lax"} <= set(flags)
    assert sign_in("http://chat.example").status_code == 403
    assert sign_in("https://other.example").status_code == 403


def test_guessing_is_limited_but_does_not_lock_the_owner_out(web):
    def sign_in(address, password):
        http = TestClient(web.app, "https://chat.example", client=(address, 1))
        form = {"name": "cy", "password": password}
        return http.post("/login", data=form, follow_redirects=False).status_code

    assert [sign_in("192.0.2.8", "guess") for _ in range(6)] == [401] * 5 + [429]
    assert sign_in("192.0.2.8", PASSWORD) == 429
    assert sign_in("192.0.2.9", PASSWORD) == 303


def test_sessions_end_with_time_a_new_password_or_the_account(web_project, tmp_path, monkeypatch):
    accounts = web_project.accounts.Accounts(tmp_path / "accounts.db")
    first = accounts.add("dee", PASSWORD)
    token = accounts.sign_in("dee", PASSWORD, "")
    stored = (tmp_path / "accounts.db").read_bytes()
    assert token.encode() not in stored and PASSWORD.encode() not in stored
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda now=time.time: now() + 31 * 24 * 3600)
        assert accounts.signed_in(token) is None
    assert accounts.signed_in(token) == first
    accounts.set_password("dee", "another password")
    assert accounts.signed_in(token) is None
    accounts.remove("dee")
    assert accounts.add("dee", PASSWORD).id != first.id


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [("ADA", PASSWORD, "already"), ("a b", PASSWORD, "cannot be a name"), ("e", "short", "10 to")],
)
def test_a_bad_new_account_is_refused(web, name, password, cause):
    with pytest.raises(SkillgraphError, match=cause):
        web.site.accounts.add(name, password)


def test_accounts_of_format_1_still_open(web_project, tmp_path):
    path = Path(shutil.copy(Path(__file__).with_name("accounts-format-1.sqlite"), tmp_path))
    accounts = web_project.accounts.Accounts(path)
    assert accounts.signed_in(accounts.sign_in("ada", PASSWORD, "")).name == "ada"


def test_a_newer_or_corrupt_database_is_named_and_left_alone(web_project, tmp_path):
    newer, corrupt = tmp_path / "newer.db", tmp_path / "corrupt.db"
    with closing(sqlite3.connect(newer)) as database:
        database.executescript(
            "CREATE TABLE web_format (version); INSERT INTO web_format VALUES (2)"
        )
    corrupt.write_text("not a database " * 20)
    for path in (newer, corrupt):
        before = path.read_bytes()
        with pytest.raises(SkillgraphError, match=path.name):
            web_project.accounts.Accounts(path)
        assert path.read_bytes() == before


def test_users_py_adds_an_account(web_project):
    command = [sys.executable, "users.py", "add", "eve"]
    subprocess.run(command, cwd=web_project.folder, input=f"{PASSWORD}\n", text=True, check=True)
    accounts = web_project.accounts.Accounts.from_settings()
    assert accounts.signed_in(accounts.sign_in("eve", PASSWORD, "")).name == "eve"
