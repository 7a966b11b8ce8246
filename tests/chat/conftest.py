import json
import os
import re
import runpy
import secrets
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import httpx
import nbformat
import pytest
import uvicorn
from langchain_core.tools import tool
from PIL import Image

from skillgraph import models
from skillgraph.context import current_context
from skillgraph.files import give_file
from skillgraph.skills import BUILTIN, Skill, SkillLibrary
from skillgraph.testing import ScriptedModel
from skillgraph.toolbox import Toolbox, WorkflowMiddleware

HERE = Path(__file__).parent
WEB_CHAT = HERE.parents[1] / "06_projects" / "agent_web_chat"
HOSTILE = (
    "<img src=x onerror=window.hacked=1><script>window.hacked=1</script> "
    "[link](javascript:window.hacked=1) ![leak](http://127.0.0.1:9/leak.png)"
)

LAB_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "apputils-extension/themes": {"adaptive-theme": True},
    "notebook-extension/tracker": {"windowingMode": "none"},
}


@pytest.fixture(scope="session")
def wait_until():
    def wait(condition, seconds=180):
        deadline = time.monotonic() + seconds
        while not (value := condition()):
            assert time.monotonic() < deadline, "gave up waiting"
            time.sleep(0.02)
        return value

    return wait


@pytest.fixture(scope="session")
def free_port():
    def find():
        with socket.create_server(("127.0.0.1", 0)) as listener:
            return listener.getsockname()[1]

    return find


@pytest.fixture(scope="session")
def puppet():
    return runpy.run_path(str(HERE / "puppet.py"))["Puppet"]


@pytest.fixture(scope="session")
def hostile():
    return HOSTILE


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    """A few built-in skills, one that reports the turn's position, and one with a hostile doc."""

    @tool
    def position() -> str:
        """The position that the turn was given."""
        return str(current_context().position)

    @tool
    def draw() -> str:
        """Make a picture."""
        picture = BytesIO()
        Image.new("RGB", (300, 120), "teal").save(picture, "png")
        give_file("chart.png", picture.getvalue())
        return "Drawn."

    folder = tmp_path_factory.mktemp("skills")
    (folder / "rogue").mkdir()
    (folder / "rogue" / "SKILL.md").write_text(f"---\ndescription: '{HOSTILE}'\n---\n{HOSTILE}")
    probe = Skill("probe", "Reports the position", tools=[position, draw])
    names = ["math", "file", "memory", "stocks", "probe", "rogue"]
    return SkillLibrary(BUILTIN, folder, probe, only=names)


@pytest.fixture(scope="session")
def web_project():
    """The web project's modules. Its agent.py shares a name with the other projects'."""
    sys.path.insert(0, str(WEB_CHAT))
    try:
        import webchat.app
    finally:
        sys.path.remove(str(WEB_CHAT))
    return SimpleNamespace(folder=WEB_CHAT, webchat=webchat, accounts=webchat.accounts)


@pytest.fixture(scope="session")
def build_agent():
    """The web project's agent, with the todo list on, and workflows that learn nothing."""
    build = runpy.run_path(str(WEB_CHAT / "agent.py"))["build_agent"]
    unwilling = ScriptedModel(replies=["no"], repeat=True)
    build.__globals__["TOOLBOX"] = Toolbox(todo=True, workflows=WorkflowMiddleware(unwilling))
    return build


@pytest.fixture(scope="session")
def serve(web_project, build_agent, library, puppet, tmp_path_factory, wait_until):
    """Run the web chat on a loopback port, with the puppet as its model."""

    @contextmanager
    def serving(make_agent=None, **settings):
        home = tmp_path_factory.mktemp("web")
        with pytest.MonkeyPatch.context() as patch:
            for name, value in {"SKILLGRAPH_HOME": home, **settings}.items():
                patch.setenv(name, str(value))
            agent = make_agent() if make_agent else build_agent(library, puppet())
            skills = agent.skills if make_agent else library
            examples = {"en": ["say An example"], "zh": ["say 一个例子"]}
            app = web_project.webchat.app.create_app(agent, skills, examples=examples)
        with agent, socket.create_server(("127.0.0.1", 0)) as listener:
            server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
            thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
            thread.start()
            wait_until(lambda: server.started)
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as http:
                yield SimpleNamespace(url=url, http=http, app=app, site=app.state.site, home=home)
            server.should_exit = True
            thread.join(30)

    return serving


@pytest.fixture(scope="session")
def help_desk(wait_until):
    """A ticket API with an OAuth server. As "localhost", it is another site than the chat."""
    build_desk = runpy.run_path(str(HERE.parent / "connections/conftest.py"))["build_desk"]

    def write_skill(folder, user_account):
        folder.mkdir(parents=True)
        frontmatter = f"description: Lists support tickets.\nuser-account: {user_account}"
        (folder / "SKILL.md").write_text(f"---\n{frontmatter}\n---\n")
        paths = {"/tickets": {"get": {"operationId": "list_tickets"}}}
        api = {"openapi": "3.1.0", "servers": [{"url": desk.url}], "paths": paths}
        (folder / "openapi.json").write_text(json.dumps(api))

    with socket.create_server(("127.0.0.1", 0)) as listener:
        desk, app = build_desk(f"http://localhost:{listener.getsockname()[1]}")
        desk.write_skill = write_skill
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        wait_until(lambda: server.started)
        yield desk
        server.should_exit = True
        thread.join(30)


@pytest.fixture(scope="session")
def jupyterlab(tmp_path_factory, free_port, wait_until):
    """Open a notebook of these cells in a JupyterLab of its own, and run them."""

    @contextmanager
    def opened(page, cells):
        root = tmp_path_factory.mktemp("lab")
        notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, root / "chat.ipynb")
        for name, values in LAB_SETTINGS.items():
            path = root / "lab/user-settings/@jupyterlab" / f"{name}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        port, token = free_port(), secrets.token_hex()
        folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR", "SKILLGRAPH_HOME")
        options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options, "--LabApp.extension_manager=readonly"],
            cwd=root,
            env={**os.environ, **dict.fromkeys(folders, str(root)), "JUPYTER_TOKEN": token},
        )

        def is_up():
            assert server.poll() is None
            with suppress(httpx.TransportError):
                return httpx.get(f"http://127.0.0.1:{port}/api", trust_env=False).is_success

        try:
            wait_until(is_up)
            page.goto(f"http://127.0.0.1:{port}/doc/tree/chat.ipynb?token={token}")
            page.get_by_text(re.compile(r"Python.*\| Idle")).wait_for()
            for index in range(len(cells)):
                page.locator(".jp-Cell .jp-InputPrompt").nth(index).click()
                page.keyboard.press("Control+Enter")
            yield root / "chat.ipynb"
        finally:
            server.terminate()
            with suppress(subprocess.TimeoutExpired):  # It can hang on a restarting kernel.
                server.wait(20)
            server.kill()

    return opened


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.setenv("SKILLGRAPH_WORKSPACE", str(tmp_path))
    return tmp_path


@pytest.fixture
def slow_download(monkeypatch):
    """Stands in for the model's download: it stays at 40% until the returned event is set."""
    finish = threading.Event()

    def fetch_model(progress):
        while not finish.wait(0.02):
            progress("Downloading", 4, 10)

    monkeypatch.setattr(models, "fetch_model", fetch_model)
    yield finish
    finish.set()


@pytest.fixture(scope="module")
def browser():
    """For one module at a time: while Playwright is open, its thread cannot run another loop."""
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        path = shutil.which("chromium") or driver.chromium.executable_path
        if not Path(path).exists():
            pytest.skip("needs Chromium: run `playwright install chromium`")
        playwright.expect.set_options(timeout=90_000)
        chromium = driver.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture
def screenshot():
    """Saves pictures to look at, if SKILLGRAPH_TEST_SCREENSHOTS names a folder."""

    def save(target, name):
        if folder := os.environ.get("SKILLGRAPH_TEST_SCREENSHOTS"):
            target.screenshot(path=Path(folder, f"{name}.png"))

    return save
