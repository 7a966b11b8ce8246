"""Every test and notebook runs on recorded replies and sample data, in a scratch home."""

import os
import tempfile
import uuid
from pathlib import Path

import pytest

from skillgraph import embeddings
from skillgraph.sandbox import why_unavailable
from skillgraph.settings import without_user_settings

pytest_plugins = ["skillgraph.lesson.nbval_plugin"]

ROOT = Path(__file__).parent

isolated = without_user_settings(os.environ)
os.environ.clear()
# Notebooks take no fixtures, so their home is made here.
session_home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
os.environ.update(isolated, SKILLGRAPH_HOME=session_home.name)


def pytest_sessionstart(session):
    # On first use these two print progress, which would not match a notebook's stored output.
    if session.config.getoption("nbval") and not hasattr(session.config, "workerinput"):
        import matplotlib.font_manager  # noqa: F401

        embeddings().embed_query("Fetch the model.")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.name == "13_sandbox.ipynb":
            item.add_marker("sandbox")


def pytest_runtest_setup(item):
    if item.get_closest_marker("sandbox") and (reason := why_unavailable()):
        pytest.skip(reason)


@pytest.fixture(autouse=True)
def scratch_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SKILLGRAPH_HOME", str(home))
    return home


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def database(request, tmp_path):
    if request.param == "sqlite":
        yield tmp_path / "memory.db"
        return
    if not (server := os.environ.get("SKILLGRAPH_TEST_DATABASE_URL")):
        pytest.skip("needs Postgres: export SKILLGRAPH_TEST_DATABASE_URL=$(.ci/postgres start)")
    name = f"test_{uuid.uuid4().hex}"
    with pytest.importorskip("psycopg").connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield f"{server.rpartition('/')[0]}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def shared_dir():
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs other people's data files in ../shared")
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    required = any(map(item.get_closest_marker, ("browser", "postgres", "sandbox")))
    if report.skipped and required and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI may not skip this test: {report.longrepr}"
    return report
