"""Every way of calling a model takes the same road. Both proxies here lead to the stand-in only."""

import os
import socket
import socketserver
import threading
from dataclasses import replace

import pytest

from skillgraph import chat_model
from skillgraph.models import ModelError
from skillgraph.settings.providers import PROVIDERS


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield unused.getsockname()[1]


@pytest.fixture
def socks(provider):
    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.recv(16)
            self.request.sendall(b"\5\0")
            self.request.recv(300)
            self.request.sendall(b"\5\0\0\1" + bytes(6))
            provider.finish_request(self.request, self.client_address)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"127.0.0.1:{server.server_address[1]}"
        server.shutdown()


@pytest.mark.parametrize("name", ["HTTP_PROXY", "all_proxy", "OPENAI_PROXY"])
def test_an_http_proxy(provider, hosted, ask, closed_port, name):
    url = f"http://127.0.0.1:{closed_port}/v1"
    hosted("openai", SKILLGRAPH_BASE_URL=url, **{name: provider.url})
    assert ask(chat_model(), "Hi").text == "Hello there."
    assert provider.requests[0]["path"] == f"{url}/chat/completions"


@pytest.mark.parametrize("scheme", ["socks5", "socks5h"])
def test_a_socks_proxy(hosted, ask, socks, closed_port, scheme):
    url = f"http://127.0.0.1:{closed_port}/v1"
    hosted("openai", SKILLGRAPH_BASE_URL=url, ALL_PROXY=f"{scheme}://{socks}")
    assert ask(chat_model(), "Hi").text == "Hello there."


@pytest.mark.parametrize("scheme", ["http", "socks5"])
def test_a_dead_proxy_is_named_and_can_be_bypassed(hosted, ask, closed_port, monkeypatch, scheme):
    hosted("openai", ALL_PROXY=f"{scheme}://me:hush@127.0.0.1:{closed_port}")
    with pytest.raises(ModelError, match=r"ALL_PROXY.*127\.0\.0\.1 to NO_PROXY") as caught:
        ask(chat_model(max_retries=0), "Hi")
    assert "hush" not in str(caught.value)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    assert ask(chat_model(), "Hi").text == "Hello there."


def test_a_socks_proxy_that_hangs_up(hosted, ask):
    with socketserver.TCPServer(("127.0.0.1", 0), lambda client, *_: client.recv(16)) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        hosted("openai", ALL_PROXY=f"socks5://127.0.0.1:{server.server_address[1]}")
        with pytest.raises(ModelError, match="ALL_PROXY"):
            ask(chat_model(max_retries=0), "Hi")


@pytest.mark.parametrize("address", ["socks4://me:hush@127.0.0.1:1", "http://me:hush@127.0.0.1:x"])
def test_an_unusable_proxy_address(hosted, address):
    hosted("openai", ALL_PROXY=address)
    with pytest.raises(ModelError, match="in ALL_PROXY cannot be used") as caught:
        chat_model()
    assert "hush" not in str(caught.value)


def test_ollama_on_this_machine_needs_no_proxy(provider, hosted, ask, closed_port, monkeypatch):
    monkeypatch.setitem(PROVIDERS, "ollama", replace(PROVIDERS["ollama"], url=provider.url))
    hosted("ollama", SKILLGRAPH_BASE_URL="", ALL_PROXY=f"http://127.0.0.1:{closed_port}")
    assert ask(chat_model(), "Hi").text == "Hello there."
