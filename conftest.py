"""Every test and notebook runs on recorded replies and sample data, in a scratch home."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent
KEPT_SETTINGS = ("SKILLGRAPH_CACHE", "SKILLGRAPH_THREADS", "SKILLGRAPH_TEST_")
OUTSIDE_SETTINGS = ("SKILLGRAPH_", "OPENAI_", "DEEPSEEK_", "AMAP_", "DATABASE_URL", "LANGSMITH_")

for name in list(os.environ):
    if name.startswith(OUTSIDE_SETTINGS) and not name.startswith(KEPT_SETTINGS):
        del os.environ[name]
os.environ.update(
    SKILLGRAPH_ENV_FILE="none",
    SKILLGRAPH_REPLIES="recorded",
    SKILLGRAPH_SERVICES="sample",
    LANGSMITH_TRACING="false",
)


@pytest.fixture(autouse=True)
def scratch_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SKILLGRAPH_HOME", str(home))
    return home


@pytest.fixture(scope="session", autouse=True)
def session_home(tmp_path_factory):
    """The home of notebooks, and of fixtures that outlive one test."""
    os.environ["SKILLGRAPH_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session")
def shared_dir():
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs other people's data files in ../shared")
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    required = item.get_closest_marker("browser") or item.get_closest_marker("postgres")
    if report.skipped and required and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI may not skip this test: {report.longrepr}"
    return report
