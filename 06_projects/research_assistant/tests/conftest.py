import importlib.util
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    """No test reads your .env or calls an outside service."""
    monkeypatch.setenv("SKILLGRAPH_ENV_FILE", "none")
    monkeypatch.setenv("SKILLGRAPH_SERVICES", "sample")


@pytest.fixture(scope="session")
def agent():
    """agent.py, loaded by its path so that the tests run from any folder."""
    path = Path(__file__).parents[1] / "agent.py"
    spec = importlib.util.spec_from_file_location("research_agent", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
