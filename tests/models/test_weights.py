"""Fetching and converting, against a loopback hub that serves a tiny SmolLM3."""

import hashlib
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import gguf
import numpy as np
import pytest
from huggingface_hub import constants

from skillgraph.cli import main
from skillgraph.models import ModelError, ModelNotFetched, fetch_model
from skillgraph.models.embedded import convert, other_models, weights

READY = f"/{weights.READY_REPOSITORY}/{weights.FILE}"


class Hub(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_HEAD(self):
        self.path = self.path.replace("/resolve/main", "")
        content = self.server.files.get(self.path)
        start = int(self.headers.get("range", "bytes=0-")[6:-1])
        self.send_response(403 if content is None else 206 if start else 200)
        self.send_header("content-length", len(content or b"") - start)
        self.send_header("etag", f'"{hashlib.sha256(content or b"").hexdigest()}"')
        self.send_header("x-repo-commit", "0" * 40)
        self.end_headers()
        return start

    def do_GET(self):
        start = self.do_HEAD()
        self.server.starts.append(start)
        self.wfile.write(self.server.spoil(self.server.files[self.path][start:]))


@pytest.fixture
def hub(cache, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files, server.starts, server.spoil = {READY: os.urandom(5000)}, [], bytes
        url = f"http://127.0.0.1:{server.server_port}"
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(cache / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", 1000)
        monkeypatch.setattr(weights, "FILE_BYTES", 1e6)
        monkeypatch.setattr(weights, "MEMORY_BYTES", 1e6)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def publisher(hub, tiny_source):
    folder = f"/{weights.SOURCE_REPOSITORY}"
    hub.files = {f"{folder}/{f.name}": f.read_bytes() for f in tiny_source.folder.iterdir()}
    return tiny_source


def test_the_ready_file_is_fetched_once_with_progress(hub):
    steps = []
    assert fetch_model(lambda *step: steps.append(step)).read_bytes() == hub.files[READY]
    assert ("Downloading", 5000, 5000) in steps
    fetch_model()
    assert hub.starts == [0]


def test_a_dropped_connection_is_resumed(hub):
    hub.spoil = lambda content: content[:3000]
    assert fetch_model().read_bytes() == hub.files[READY]
    assert hub.starts == [0, 3000]


def test_a_download_that_keeps_failing_leaves_no_model(hub, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: None)
    hub.spoil = lambda content: b""
    with pytest.raises(ModelError, match="broke off"):
        fetch_model()
    assert not weights.model_path().exists()


def test_a_damaged_download_is_thrown_away(hub, cache):
    hub.spoil = lambda content: content[::-1]
    with pytest.raises(ModelError, match="damaged"):
        fetch_model()
    assert not list(cache.rglob("*.gguf"))


def test_conversion_keeps_the_weights_and_interleaves_query_rows(publisher, cache):
    tensors = {tensor.name: tensor for tensor in gguf.GGUFReader(fetch_model()).tensors}

    def close(name, wanted):
        got = gguf.dequantize(tensors[name].data, tensors[name].tensor_type)
        return np.allclose(got, wanted, atol=0.002)

    source = publisher.tensors
    assert close("token_embd.weight", source["model.embed_tokens.weight"])
    assert close("output_norm.weight", source["model.norm.weight"])
    rows = [head * 32 + half * 16 + i for head in range(2) for i in range(16) for half in range(2)]
    assert close("blk.0.attn_q.weight", source["model.layers.0.self_attn.q_proj.weight"][rows])
    assert close("blk.0.attn_k.weight", source["model.layers.0.self_attn.k_proj.weight"][rows[:32]])
    assert not list(cache.rglob("*.safetensors"))


def test_an_interrupted_conversion_leaves_no_model_and_keeps_the_download(hub, publisher, cache):
    def interrupt(stage, *_):
        if stage == "Converting":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fetch_model(interrupt)
    assert not list(cache.rglob("*.gguf"))
    assert fetch_model().is_file()
    assert len(hub.starts) == len(weights.SOURCE_FILES)


def test_too_little_disk_or_memory_is_refused_before_the_download(hub, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=10))
    with pytest.raises(ModelError, match="SKILLGRAPH_CACHE to another disk"):
        fetch_model()
    monkeypatch.setattr(weights, "MEMORY_BYTES", 1e15)
    with pytest.raises(ModelError, match="GB of memory"):
        fetch_model()
    assert hub.starts == []


def test_a_hub_that_refuses_or_is_gone(hub):
    hub.files = {}
    with pytest.raises(ModelError, match="does not serve"):
        fetch_model()
    hub.shutdown()
    hub.server_close()
    with pytest.raises(ModelError, match="Cannot reach"):
        fetch_model()


def test_the_user_sees_the_size_and_decides(hub, monkeypatch, capsys):
    monkeypatch.setenv("SKILLGRAPH_REPLIES", "auto")
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True))
    answers, shown = iter(["", "Y"]), []
    monkeypatch.setattr("builtins.input", lambda text="": shown.append(text) or next(answers))
    with pytest.raises(ModelNotFetched):
        weights.require_model(may_ask=True)
    assert "GB download" in shown[0] + capsys.readouterr().err
    assert hub.starts == []
    assert weights.require_model(may_ask=True).is_file()


def test_remove_spares_the_users_own_model(hub, tmp_path, monkeypatch):
    assert main(["model", "fetch"]) == 0
    ours, theirs = weights.model_path(), tmp_path / "mine.gguf"
    monkeypatch.setenv("SKILLGRAPH_GGUF", str(theirs))
    with pytest.raises(ModelError, match=r"mine\.gguf, which is not a file"):
        fetch_model()
    theirs.touch()
    assert main(["model", "remove"]) == 0
    assert (ours.exists(), theirs.exists()) == (False, True)


def test_only_bfloat16_is_converted(tiny_source, tmp_path):
    for file in tiny_source.folder.iterdir():
        (tmp_path / file.name).write_bytes(file.read_bytes().replace(b'"BF16"', b'"F32" '))
    with pytest.raises(ValueError, match="not BF16"):
        convert.convert(tmp_path, tmp_path / "out.gguf", print)


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("lab/tiny-GGUF", "tiny-Q8_0.gguf"),
        ("lab/tiny-GGUF:q4_k_m", "tiny-Q4_K_M.gguf"),
        ("https://huggingface.co/lab/tiny-GGUF/blob/main/tiny-Q4_K_M.gguf", "tiny-Q4_K_M.gguf"),
    ],
)
def test_another_model_is_fetched_by_its_name_and_removed(hub, monkeypatch, name, file):
    listed = ["README.md", "mmproj-Q8_0.gguf", "tiny-Q4_K_M.gguf", "tiny-Q8_0.gguf"]
    monkeypatch.setattr(other_models, "list_repo_files", lambda _: listed)
    hub.files = {f"/lab/tiny-GGUF/{each}": each.encode() for each in listed}
    path = other_models.fetch_other(name, lambda *_: None)
    assert path.read_text() == path.name == file
    other_models.remove_other(name)
    assert not path.exists()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("tiny", "owner/repo"),
        ("lab/../../x.gguf", "owner/repo"),
        ("lab/tiny/big-00001-of-00002.gguf", "several parts"),
        ("lab/tiny/absent.gguf", "does not serve"),
    ],
)
def test_a_name_that_gives_no_model_says_why(hub, name, cause):
    with pytest.raises(ModelError, match=cause):
        other_models.fetch_other(name, lambda *_: None)
