import asyncio
import functools
import json
import operator
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import numpy as np
import pytest

from skillgraph.models.embedded.convert import convert
from skillgraph.models.embedded.server import stop_server


class Provider(ThreadingHTTPServer):
    """A loopback server that speaks the chat protocol. Set `message` or `failure`."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.message = {"content": "Hello there."}
        self.reason = "stop"
        self.deltas = None  # to stream these, and not the message
        self.tokens = []  # their logprobs, sent with the first deltas
        self.last_line = "data: [DONE]\n\n"
        self.failure = None  # (status, body), "hang" or "drop"
        self.requests = []
        self.closing = threading.Event()


def in_pieces(message):
    """A message's deltas, a letter at a time."""
    for name, value in message.items():
        if name != "tool_calls":
            yield from ({name: piece} for piece in (value if isinstance(value, str) else [value]))
    for index, call in enumerate(message.get("tool_calls", [])):
        arguments = call["function"]["arguments"]
        first, *rest = arguments if arguments and isinstance(arguments, str) else [arguments]
        pieces = [{**call, "function": {**call["function"], "arguments": first}}]
        pieces += [{"function": {"arguments": letter}} for letter in rest]
        yield from ({"tool_calls": [{"index": index, **piece}]} for piece in pieces)


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send(self, status, text, kind="application/json"):
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("retry-after-ms", "1")
        self.end_headers()
        self.wfile.write(text.encode())

    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        server.requests.append({**body, "auth": self.headers["authorization"], "path": self.path})
        if server.failure == "hang":
            server.closing.wait()
        elif server.failure == "drop":
            server.failure = None
        elif server.failure:
            status, reply = server.failure
            if isinstance(reply, str):
                self.send(status, reply, "text/html")
            else:
                self.send(status, json.dumps({"error": reply}))
        elif self.path.endswith("/responses"):
            self.send(404, json.dumps({"error": {"message": "No such route"}}))
        elif body.get("stream"):
            deltas = [{"role": "assistant"}, *(server.deltas or in_pieces(server.message))]
            choices = [{"index": 0, "delta": delta} for delta in deltas]
            for choice, token in zip(choices[1:], server.tokens, strict=False):
                choice["logprobs"] = {"content": [token]}
            choices.append({"index": 0, "delta": {}, "finish_reason": server.reason})
            head = {"id": "1", "object": "chat.completion.chunk"}
            events = "".join(f"data: {json.dumps({**head, 'choices': [c]})}\n\n" for c in choices)
            self.send(200, events + server.last_line, "text/event-stream")
        else:
            message = {"role": "assistant", **server.message}
            reply = {
                "id": "1",
                "choices": [{"index": 0, "message": message, "finish_reason": server.reason}],
                "usage": {"prompt_tokens": 11, "completion_tokens": 3, "total_tokens": 14},
                "timings": {"prompt_ms": 1000, "predicted_ms": 500},
            }
            if server.tokens:
                reply["choices"][0]["logprobs"] = {"content": server.tokens}
            self.send(200, json.dumps(reply))


@pytest.fixture
def provider(monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_REPLIES", "auto")
    with Provider() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def hosted(provider, monkeypatch):
    """Choose a provider by name, with the loopback server standing in for it."""

    def choose(name, **variables):
        keys = {"OPENAI_API_KEY": "sk-openai-secret", "DEEPSEEK_API_KEY": "sk-deepseek-secret"}
        chosen = {"SKILLGRAPH_PROVIDER": name, "SKILLGRAPH_BASE_URL": f"{provider.url}/v1"}
        for variable, value in {**keys, **chosen, **variables}.items():
            monkeypatch.setenv(variable, value)

    return choose


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache: no model, no server, no draft recordings."""
    monkeypatch.setenv("SKILLGRAPH_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(params=["invoke", "stream", "ainvoke", "astream"])
def ask(request):
    """Each of the four ways to call a model, giving the whole reply."""

    async def collect(model, prompt):
        return [chunk async for chunk in model.astream(prompt)]

    def joined(chunks):
        return functools.reduce(operator.add, chunks)

    return {
        "invoke": lambda model, prompt: model.invoke(prompt),
        "stream": lambda model, prompt: joined(model.stream(prompt)),
        "ainvoke": lambda model, prompt: asyncio.run(model.ainvoke(prompt)),
        "astream": lambda model, prompt: joined(asyncio.run(collect(model, prompt))),
    }[request.param]


@pytest.fixture(scope="session")
def tiny_source(tmp_path_factory):
    """A one-layer SmolLM3 with random weights, laid out as its publisher does."""
    folder = tmp_path_factory.mktemp("tiny")
    # Byte-level tokenizers spell the unprintable bytes with the characters from 256 on.
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    vocabulary = [*map(chr, [*printable, *range(256, 324)]), "ab"]
    added = ["<|im_start|>", "<|im_end|>"]
    config = {
        "num_hidden_layers": 1,
        "max_position_embeddings": 8192,
        "hidden_size": 64,
        "intermediate_size": 64,
        "num_attention_heads": 2,
        "num_key_value_heads": 1,
        "rms_norm_eps": 1e-6,
        "rope_theta": 10000.0,
        "vocab_size": 600,
        "bos_token_id": 257,
        "eos_token_id": 258,
    }
    tokenizer = {
        "model": {"vocab": {t: i for i, t in enumerate(vocabulary)}, "merges": [["a", "b"]]},
        "added_tokens": [
            {"id": i, "content": t, "special": True} for i, t in enumerate(added, 257)
        ],
    }
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    layer = dict.fromkeys(["input_layernorm", "post_attention_layernorm"], (64,))
    layer |= {f"mlp.{name}_proj": (64, 64) for name in ("gate", "up", "down")}
    layer |= {f"self_attn.{name}_proj": (64 if name in "qo" else 32, 64) for name in "qkvo"}
    shards = [{"embed_tokens": (600, 64), "norm": (64,)}]
    shards.append({f"layers.0.{name}": shape for name, shape in layer.items()})
    random, tensors = np.random.default_rng(0), {}
    for number, shapes in enumerate(shards, 1):
        header, data = {}, b""
        for short_name, shape in shapes.items():
            name = f"model.{short_name}.weight"
            tensors[name] = random.uniform(-0.1, 0.1, shape).astype(np.float32)
            raw = (tensors[name].view(np.uint32) >> 16).astype("<u2").tobytes()
            offsets = [len(data), len(data) + len(raw)]
            header[name] = {"dtype": "BF16", "shape": shape, "data_offsets": offsets}
            data += raw
        text = json.dumps(header).encode()
        file = folder / f"model-0000{number}-of-00002.safetensors"
        file.write_bytes(len(text).to_bytes(8, "little") + text + data)
    return SimpleNamespace(folder=folder, tensors=tensors)


@pytest.fixture
def gguf(tiny_source, cache, tmp_path, monkeypatch):
    """The tiny model, as the local one."""
    path = tmp_path / "tiny-smollm3.gguf"
    convert(tiny_source.folder, path, lambda *_: None)
    monkeypatch.setenv("SKILLGRAPH_GGUF", str(path))
    monkeypatch.setenv("SKILLGRAPH_REPLIES", "auto")
    monkeypatch.setenv("SKILLGRAPH_CONTEXT_TOKENS", "512")
    monkeypatch.setenv("SKILLGRAPH_THREADS", "1")
    yield path
    stop_server()
