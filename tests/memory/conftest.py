import os
import subprocess
import sys
import uuid
from pathlib import Path

import pytest
from langchain_core.embeddings import Embeddings


class LetterEmbeddings(Embeddings):
    """A text's vector is how often it has each of `letters`."""

    def __init__(self, letters="abc"):
        self.letters = letters
        self.name = f"letters-{letters}"

    def embed_query(self, text):
        return [text.count(letter) + 0.01 for letter in self.letters]

    def embed_documents(self, texts):
        return [self.embed_query(text) for text in texts]


@pytest.fixture
def letters():
    return LetterEmbeddings


@pytest.fixture
def postgres_url():
    """A new, empty database on the test server."""
    server = os.environ.get("SKILLGRAPH_TEST_DATABASE_URL")
    if not server:
        pytest.skip("needs Postgres: export SKILLGRAPH_TEST_DATABASE_URL=$(.ci/postgres start)")
    psycopg = pytest.importorskip("psycopg")
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield f"{server.rpartition('/')[0]}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path / 'memory.db'}"


@pytest.fixture(scope="session")
def workers():
    """Starts jobs of worker.py, each in a process of its own, forked to spare the imports."""
    if not hasattr(os, "fork"):
        pytest.skip("needs fork")
    script = Path(__file__).with_name("worker.py")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen([sys.executable, script], **pipes) as parent:
        yield Workers(parent)


class Workers:
    def __init__(self, parent):
        self._parent = parent

    def _request(self, *words):
        print(*words, sep="\t", file=self._parent.stdin)
        return int(self._parent.stdout.readline())

    def start(self, job, *arguments):
        return self._request(job, *arguments)

    def wait(self, pid):
        """The exit status, which is negative after a signal."""
        return self._request("wait", pid)
