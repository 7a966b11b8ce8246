"""Every Python example in the manual runs.

A page's examples run in order, in one namespace and an empty folder, on sample data and a model
that only says hello. A block with `title="path"`, in any language, is saved there and not run.
"""

import ast
import asyncio
import inspect
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]


def blocks(page):
    return [t for t in MarkdownIt().parse(page.read_text("utf-8")) if t.type == "fence"]


PAGES = [
    page
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    if any(block.info == "python" for block in blocks(page))
]


class Greeter(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        hello = {"role": "assistant", "content": "Hello."}
        choice = {"index": 0, "message": hello, "delta": hello, "finish_reason": "stop"}
        reply = json.dumps({"id": "1", "choices": [choice]})
        streams = request.get("stream")
        self.send_response(200)
        self.send_header("content-type", "text/event-stream" if streams else "application/json")
        self.end_headers()
        self.wfile.write((f"data: {reply}\n\ndata: [DONE]\n\n" if streams else reply).encode())


@pytest.fixture
def greeter(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Greeter) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("SKILLGRAPH_REPLIES", "auto")
        monkeypatch.setenv("SKILLGRAPH_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("SKILLGRAPH_MODEL", "greeter")
        yield
        server.shutdown()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run(page, greeter, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    names = {"__name__": "example"}
    for block in blocks(page):
        if titled := re.search(r'title="(.+)"', block.info):
            file = tmp_path / titled[1]
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(block.content, "utf-8")
        elif block.info == "python":
            at_its_line = "\n" * (block.map[0] + 1) + block.content
            code = compile(at_its_line, page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
            if inspect.iscoroutine(running := eval(code, names)):
                asyncio.run(running)
