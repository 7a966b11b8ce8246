import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from skillgraph.settings import BadSetting

MULTIPLY = {"message": 'call multiply {"a": 6, "b": 7}', "pinned": ["math"]}
WRITE = {"message": 'call write_file {"path": "a.txt", "content": "hi"}', "pinned": ["file"]}


@pytest.fixture(scope="module")
def web(serve):
    with serve() as running:
        yield running


def open_socket(web, **options):
    return connect(web.url.replace("http", "ws") + "/ws", proxy=None, **options)


def read_until(socket, *types):
    events = []
    while not events or events[-1]["type"] not in types:
        events.append(json.loads(socket.recv(120)))
    return events


def history(web, thread_id):
    return web.http.post("/chat", json={"message": "history", "thread_id": thread_id}).json()[
        "reply"
    ]


def test_chat_returns_the_turn_and_makes_a_thread(web):
    turn = web.http.post("/chat", json=MULTIPLY).json()
    [call] = turn["skill_calls"]
    assert "math" in turn["active_skills"]
    assert (call["skill"], call["tool"], call["args"]) == ("math", "multiply", {"a": 6, "b": 7})
    assert float(call["result"]) == 42
    assert turn["reply"] == f"The tool said: {call['result']}"
    assert history(web, turn["thread_id"]) == f"{MULTIPLY['message']} | history"


def test_threads_are_listed_read_and_deleted_whatever_their_names(web):
    web.http.post("/chat", json={"message": "say 你好", "thread_id": "trips/上海 2?"})
    path = "/threads/trips%2F上海 2%3F"
    assert web.http.get("/threads").json()[0]["title"] == "say 你好"
    assert [turn["reply"] for turn in web.http.get(path).json()] == ["你好"]
    assert web.http.delete(path).status_code == 204
    assert web.http.get(path).status_code == web.http.delete(path).status_code == 404


def test_a_title_may_have_any_visible_text(web):
    web.http.post("/chat", json={"message": "say Hi", "thread_id": "named"})
    title = "计划\u3000👩\u200d💻"
    assert web.http.patch("/threads/named", json={"title": title}).status_code == 204
    for bad in ("", " \u200d", "a\0", "x" * 201):
        assert web.http.patch("/threads/named", json={"title": bad}).status_code == 422
    assert web.http.get("/threads").json()[0]["title"] == title


def test_skills_and_their_docs(web):
    assert "math" in [skill["name"] for skill in web.http.get("/skills").json()["skills"]]
    assert "## Use cases" in web.http.get("/skills/math").json()["doc"]
    assert web.http.get("/skills/nope").status_code == 404


def test_a_problem_in_a_skill_that_has_no_file_is_listed(web, library, monkeypatch):
    monkeypatch.setattr(library["probe"], "needs", ["compass"])
    for route in ("/skills", "/view/skills"):
        [problem] = web.http.get(route).json()["problems"]
        assert problem["path"] == "" and "'compass'" in problem["message"]


def test_approval_waits_survives_a_bad_edit_and_runs_a_good_one(web, workspace):
    turn = web.http.post("/chat", json=WRITE).json()
    assert turn["status"] == "waiting"
    assert not list(workspace.iterdir())

    def edit(args):
        decisions = {turn["pending"][0]["id"]: {"action": "edit", "args": args}}
        return web.http.post(
            f"/threads/{turn['thread_id']}/approval", json={"decisions": decisions}
        )

    assert edit({"path": 3}).status_code == 422
    assert edit({"path": "b.txt", "content": "edited"}).json()["status"] == "done"
    assert [(file.name, file.read_text()) for file in workspace.iterdir()] == [("b.txt", "edited")]
    assert edit({"path": "c.txt", "content": "again"}).status_code == 422


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ('{"message": " \\n"}', 422, "empty"),
        ("{}", 422, "message: Field required"),
        ('{"message": 5}', 422, "valid string"),
        ('{"message": "a\\u0000"}', 422, "NUL"),
        ('{"message": "a\\ud800"}', 422, "message"),
        ('{"message": "hi", "threadId": "a"}', 422, "threadId"),
        ('{"message": "hi", "thread_id": "a\\n"}', 422, "thread_id"),
        ('{"message": "hi", "position": {"latitude": NaN, "longitude": 0}}', 422, "latitude"),
        ('{"message": "hi", "\\ud800": 1}', 422, ""),
        ('{"message": ', 422, "JSON object"),
        ("[1]", 422, "JSON object"),
        ("", 422, "JSON object"),
        pytest.param(
            json.dumps({"message": "x" * 1_000_001}), 422, "limit is 1,000,000", id="long"
        ),
        pytest.param(" " * 4_000_001, 413, "4,000,000 bytes", id="large"),
    ],
)
def test_bad_input_is_refused_with_its_cause(web, body, status, cause):
    response = web.http.post("/chat", content=body, headers={"content-type": "application/json"})
    assert response.status_code == status
    assert cause in response.json()["detail"]
    with open_socket(web) as socket:
        socket.send(body)
        assert cause in read_until(socket, "error")[-1]["message"]


def test_a_body_of_undeclared_length_is_limited_too(web):
    assert web.http.post("/chat", content=iter([b" " * 1_500_000] * 3)).status_code == 413


def test_a_provider_failure_leaves_the_thread_usable(web):
    response = web.http.post("/chat", json={"message": "fail"})
    assert (response.status_code, response.json()["detail"]) == (502, "The provider is down.")
    assert history(web, response.json()["thread_id"]) == "fail | history"


def test_the_socket_streams_the_events_in_order(web):
    with open_socket(web) as socket:
        socket.send(json.dumps(MULTIPLY))
        events = read_until(socket, "done", "error")
    types = list(dict.fromkeys(event["type"] for event in events))
    assert types == ["thread", "skills", "tool_call", "tool_result", "token", "done"]
    assert "".join(event.get("text", "") for event in events) == events[-1]["turn"]["reply"]


@pytest.mark.parametrize("leaving", ["stop", "close"])
def test_a_client_that_stops_or_leaves_in_mid_stream_leaves_the_thread_usable(web, leaving):
    with open_socket(web) as socket:
        socket.send(json.dumps({"message": "endless", "thread_id": leaving}))
        read_until(socket, "token")
        if leaving == "stop":
            socket.send('{"type": "stop"}')
            read_until(socket, "stopped")
    assert history(web, leaving) == "endless | history"
    assert web.http.get(f"/threads/{leaving}").json()[0]["status"] == "stopped"


def test_messages_sent_to_one_thread_at_once_take_turns(web):
    with ThreadPoolExecutor(5) as pool:
        replies = list(pool.map(history, [web] * 5, ["crowded"] * 5))
    assert sorted(reply.count("history") for reply in replies) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"},
        {"X-Forwarded-For": "127.0.0.1"},
    ],
)
def test_other_sites_and_proxies_are_refused(web, headers):
    assert web.http.get("/threads", headers=headers).status_code == 403
    assert web.http.post("/chat", json=MULTIPLY, headers=headers).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(web, additional_headers=headers)


@pytest.mark.parametrize(
    ("host", "client", "status"),
    [
        ("localhost:8000", "127.0.0.1", 200),
        ("[::1]:8000", "::ffff:127.0.0.1", 200),
        ("localhost", "192.0.2.7", 403),
        ("other.example", "127.0.0.1", 403),
        ("localhost.other.example", "127.0.0.1", 403),
        ("[", "127.0.0.1", 403),
    ],
)
def test_only_this_machine_by_its_own_name_is_served(web, host, client, status):
    http = TestClient(web.app, client=(client, 1), headers={"Host": host})
    assert http.get("/threads").status_code == status
    try:
        with http.websocket_connect("/ws"):
            assert status == 200
    except Exception as error:
        assert (status, getattr(error, "code", None)) == (403, 1008)


def test_names_for_the_outside_need_accounts(web_project, web, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_HOSTS", "chat.example")
    with pytest.raises(BadSetting, match="SKILLGRAPH_ACCOUNTS"):
        web_project.webchat.app.create_app(web.site.agent, web.site.skills)


def test_a_title_that_is_cut_says_so(web):
    web.http.post("/chat", json={"message": "say " + "long " * 20})
    assert web.http.get("/threads").json()[0]["title"] == f"say {'long ' * 11}…"


def test_pages_have_a_strict_policy_and_the_routes_are_described(web):
    for path in ("/", "/docs", "/static/chat.js"):
        response = web.http.get(path)
        assert response.status_code == 200
        assert "default-src 'none'" in response.headers["content-security-policy"]
    paths = web.http.get("/openapi.json").json()["paths"]
    assert {"/chat", "/health", "/skills/{name}", "/threads/{thread_id}/approval"} <= set(paths)
    assert all(route["description"] for methods in paths.values() for route in methods.values())


@pytest.mark.parametrize("depth", [60, 300, 20_000])
def test_a_deep_edit_is_refused_and_the_thread_goes_on(web, depth):
    turn = web.http.post("/chat", json=WRITE).json()
    thread, args = turn["thread_id"], f'{{"path": "a.txt", "more": {"[" * depth}{"]" * depth}}}'
    edit = f'"decisions": {{"{turn["pending"][0]["id"]}": {{"action": "edit", "args": {args}}}}}'
    headers = {"content-type": "application/json"}
    refused = web.http.post(f"/threads/{thread}/approval", content=f"{{{edit}}}", headers=headers)
    assert refused.status_code == 422
    assert "nested more than 50 levels" in refused.json()["detail"]
    with open_socket(web) as socket:
        socket.send(f'{{"type": "approval", "thread_id": "{thread}", {edit}}}')
        assert "nested more than 50 levels" in read_until(socket, "error")[-1]["message"]
    assert web.http.get(f"/threads/{thread}").json() == [turn]


def test_health_fails_with_the_database(serve):
    with serve() as web:
        assert web.http.get("/health").json()["status"] == "ok"
        web.site.agent.memory.close()
        failing = web.http.get("/health")
    assert (failing.status_code, failing.json()["detail"]) == (503, "The database does not answer.")


def test_the_turn_carries_its_sources(web):
    turn = web.http.post("/chat", json=MULTIPLY).json()
    (source,) = turn["sources"]
    assert (source["origin"], source["call_id"]) == ("tool", turn["skill_calls"][0]["id"])
