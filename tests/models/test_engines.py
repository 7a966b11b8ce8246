"""Finding, checking and choosing an engine, and fetching another model. All on loopback."""

import hashlib
import io
import json
import os
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from skillgraph import chat_model
from skillgraph.models import ModelError
from skillgraph.models.embedded import download, other_models, release, tuning
from skillgraph.models.embedded.engine import WHEEL, Engine, Speed
from skillgraph.models.embedded.server import running_server

ARCHIVE = "llama.tar.gz"


class Files(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_HEAD(self):
        content = self.server.files.get(self.path)
        self.send_response(404 if content is None else 200)
        self.send_header("content-length", len(content or b""))
        self.send_header("etag", f'"{hashlib.sha256(content or b"").hexdigest()}"')
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.files.get(self.path, b""))


@pytest.fixture
def site(cache, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        server.files, server.url = {}, f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("SKILLGRAPH_ENGINE_RELEASES", server.url)
        monkeypatch.delenv("SKILLGRAPH_ENGINE")
        monkeypatch.setattr(release, "archive_name", lambda: ARCHIVE)
        monkeypatch.setattr(download, "hf_hub_url", lambda repo, name: f"{server.url}/{name}")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def publish(site, digest=None):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name in ("llama-server", "llama-server.exe"):
            archive.addfile(tarfile.TarInfo(f"build/{name}"))
    content = site.files[f"/{ARCHIVE}"] = packed.getvalue()
    asset = {
        "name": ARCHIVE,
        "size": len(content),
        "browser_download_url": f"{site.url}/{ARCHIVE}",
        "digest": f"sha256:{hashlib.sha256(content).hexdigest()}" if digest is None else digest,
    }
    site.files[f"/tags/{release.TAG}"] = json.dumps({"assets": [asset]}).encode()


def test_the_official_build_is_fetched_once(site):
    publish(site)
    program = release.official_build()
    site.files.clear()
    assert program.is_file()
    assert release.official_build() == program


@pytest.mark.parametrize("digest", ["", "sha256:" + "0" * 64])
def test_a_build_that_cannot_be_checked_is_not_installed(site, digest):
    publish(site, digest)
    assert release.official_build() is None


def test_without_the_site_the_wheel_is_used_untimed(site, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert tuning.choose_engine(tmp_path / "absent.gguf", pytest.fail) == Engine(WHEEL)


@pytest.mark.parametrize(
    ("rival", "wins"), [(Speed(60, 8), True), (Speed(21, 4.1), False), (None, False)]
)
def test_only_a_clearly_faster_engine_replaces_the_wheel(site, monkeypatch, tmp_path, rival, wins):
    publish(site)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(tuning, "_time", lambda e, _: Speed(20, 4) if e.program == WHEEL else rival)
    tuning.choose_engine(tmp_path / "absent.gguf", lambda *_: None)
    assert tuning.chosen_engine().program == (str(release.official_build()) if wins else WHEEL)
    monkeypatch.setenv("SKILLGRAPH_ENGINE", "wheel")
    assert tuning.chosen_engine().program == WHEEL


@pytest.mark.skipif(os.name != "posix", reason="the engine is a shell script")
def test_an_engine_that_dies_gives_way_to_the_wheel(gguf, tmp_path, monkeypatch):
    broken = tmp_path / "llama-server"
    broken.write_text("#!/bin/sh\nexit 1\n")
    broken.chmod(0o755)
    monkeypatch.setenv("SKILLGRAPH_ENGINE", str(broken))
    assert chat_model(max_tokens=1, logit_bias={64: 100}).invoke("Hi").text == "a"
    assert "wheel" in running_server().get("/status")["engine"]


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("lab/tiny-GGUF", "tiny-Q8_0.gguf"),
        ("lab/tiny-GGUF:q4_k_m", "tiny-Q4_K_M.gguf"),
        ("https://huggingface.co/lab/tiny-GGUF/blob/main/tiny-Q4_K_M.gguf", "tiny-Q4_K_M.gguf"),
    ],
)
def test_another_model_is_fetched_by_its_name_and_removed(site, monkeypatch, name, file):
    listed = ["README.md", "mmproj-Q8_0.gguf", "tiny-Q4_K_M.gguf", "tiny-Q8_0.gguf"]
    monkeypatch.setattr(other_models, "list_repo_files", lambda _: listed)
    site.files = {f"/{each}": each.encode() for each in listed}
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
def test_a_name_that_gives_no_model_says_why(site, name, cause):
    with pytest.raises(ModelError, match=cause):
        other_models.fetch_other(name, lambda *_: None)
