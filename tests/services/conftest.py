import json
import socket
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest


@dataclass
class Request:
    method: str
    path: str
    params: dict
    headers: dict


class Loopback(ThreadingHTTPServer):
    """Gives its queued replies in order, and then the last one for ever."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.replies = []
        self.requests = []
        self.finished = threading.Event()

    def reply(self, body="", status=200, headers=None):
        text = body if isinstance(body, str) else json.dumps(body)
        self.replies.append((status, text.encode(), headers or {}))

    def hang(self):
        self.replies.append(None)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        params = dict(parse_qsl(form or url.query))
        self.server.requests.append(Request(self.command, url.path, params, dict(self.headers)))
        replies = self.server.replies
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        if reply is None:
            self.server.finished.wait(60)
            return
        status, body, headers = reply
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def loopback(monkeypatch):
    """A local HTTP server, with the services switched to live."""
    monkeypatch.setenv("SKILLGRAPH_SERVICES", "live")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Loopback() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.finished.set()
        server.shutdown()


@pytest.fixture
def refusing_url():
    """The address of a local port that is ours, and on which nothing listens."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{bound.getsockname()[1]}"
