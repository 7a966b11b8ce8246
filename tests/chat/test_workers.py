"""`uvicorn main:app` as two real processes that share Postgres, with accounts on."""

import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import urlsplit
from uuid import uuid4

import httpx
import pytest

pytestmark = pytest.mark.postgres


@pytest.fixture
def database_url():
    server = os.environ.get("SKILLGRAPH_TEST_DATABASE_URL")
    if not server:
        pytest.skip(
            "needs Postgres: set SKILLGRAPH_TEST_DATABASE_URL, as `.ci/postgres start` prints"
        )
    psycopg = pytest.importorskip("psycopg")
    name = f"web_{uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def provider():
    """An OpenAI-style server that lists the user's messages so far, and never answers "hang"."""
    hanging, finished = threading.Event(), threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            said = (m["content"] for m in request["messages"] if m["role"] == "user")
            asked = [text.rpartition("\n\n")[2] for text in said]  # less the date and the skills
            if asked[-1] == "hang":
                hanging.set()
                finished.wait()
                return
            message = {"role": "assistant", "content": " ".join(asked)}
            choice = {"index": 0, "message": message, "delta": message, "finish_reason": "stop"}
            body = json.dumps({"id": "1", "model": "test", "choices": [choice]})
            streaming = request.get("stream")
            self.send_response(200)
            self.send_header(
                "Content-Type", "text/event-stream" if streaming else "application/json"
            )
            self.end_headers()
            self.wfile.write((f"data: {body}\n\ndata: [DONE]\n\n" if streaming else body).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{server.server_port}/v1", hanging=hanging)
        finished.set()
        server.shutdown()


@pytest.fixture
def workers(web_project, database_url, provider, free_port, wait_until, tmp_path):
    settings = {
        "DATABASE_URL": database_url,
        "SKILLGRAPH_ACCOUNTS": "on",
        "SKILLGRAPH_REPLIES": "live",
        "SKILLGRAPH_BASE_URL": provider.url,
        "SKILLGRAPH_MODEL": "test",
        "SKILLGRAPH_SELECTOR": "local",
    }
    started = []
    for name in ("first", "second"):  # each with a home of its own, as on two machines
        port = free_port()
        process = subprocess.Popen(
            [sys.executable, "-m", "uvicorn", "main:app", "--port", str(port)],
            cwd=web_project.folder,
            env={**os.environ, **settings, "SKILLGRAPH_HOME": str(tmp_path / name)},
        )
        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=180, trust_env=False)
        started.append(SimpleNamespace(process=process, http=http))

    def is_up(worker):
        assert worker.process.poll() is None
        with suppress(httpx.TransportError):
            return worker.http.get("/health").is_success

    try:
        wait_until(lambda: all(map(is_up, started)))
        yield started
    finally:
        for worker in started:
            worker.process.kill()
            worker.process.wait()
            worker.http.close()


def ask(worker, message):
    response = worker.http.post("/chat", json={"message": message, "thread_id": "shared"})
    assert response.status_code == 200, response.text
    return response.json()["reply"]


def test_any_worker_goes_on_with_a_thread_even_after_a_kill(
    workers, provider, web_project, database_url
):
    first, second = workers
    web_project.accounts.Accounts(database_url).add("ada", "correct horse")
    first.http.post("/login", data={"name": "ada", "password": "correct horse"})
    second.http.cookies = first.http.cookies

    with ThreadPoolExecutor(4) as pool:
        replies = sorted(pool.map(ask, workers * 2, ["one", "two", "three", "four"]), key=len)
        so_far = replies[-1].split()
        assert sorted(so_far) == ["four", "one", "three", "two"]
        assert [reply.split() for reply in replies] == [so_far[:n] for n in (1, 2, 3, 4)]

        doomed = pool.submit(ask, first, "hang")
        assert provider.hanging.wait(180)
        queued = pool.submit(ask, second, "after")
        first.process.kill()
        assert isinstance(doomed.exception(), httpx.TransportError)
        assert queued.result().split() == [*so_far, "hang", "after"]

    statuses = [turn["status"] for turn in second.http.get("/threads/shared").json()]
    assert statuses == [*["done"] * 4, "stopped", "done"]


def test_a_turn_outlives_its_request_and_another_worker_shows_stops_and_retries_it(
    workers, provider, web_project, database_url, wait_until
):
    first, second = workers
    web_project.accounts.Accounts(database_url).add("ada", "correct horse")
    first.http.post("/login", data={"name": "ada", "password": "correct horse"})
    second.http.cookies = first.http.cookies
    form = {"request": json.dumps({"message": "hang", "thread_id": "shared"})}
    with first.http.stream("POST", "/view/message", data=form):
        pass
    assert provider.hanging.wait(180)
    assert second.http.get("/view/threads/shared").json()["running"]
    assert second.http.post("/view/message", data=form).status_code == 409
    assert second.http.post("/view/stop/shared").status_code == 204
    wait_until(lambda: second.http.get("/threads/shared").json()[0]["status"] == "stopped")
    assert ask(second, "after") == "hang after"
    assert "Earlier replies" in first.http.post("/view/retry/shared", json={"number": 2}).text
