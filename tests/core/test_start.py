"""start.py's decisions, with the installers replaced. `.ci/run` uses it for real."""

import importlib.util
from pathlib import Path

import pytest


@pytest.fixture
def start(tmp_path, monkeypatch):
    copy = tmp_path / "start.py"
    copy.write_bytes((Path(__file__).parents[2] / "start.py").read_bytes())
    for name in ("requirements.txt", "pyproject.toml"):
        (tmp_path / name).write_text("one")
    spec = importlib.util.spec_from_file_location("start", copy)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.SCRIPTS.mkdir(parents=True)
    Path(module.PYTHON).touch()
    module.commands = []
    module.pip_settings = lambda: ""
    module.run_shown = lambda *words: (module.commands.append(" ".join(words)) is None, "")
    return module


def installs(start):
    return [command for command in start.commands if "requirements.txt" in command]


def test_it_reinstalls_only_when_the_requirements_change(start):
    start.set_up()
    start.set_up()
    assert len(installs(start)) == 1
    (start.ROOT / "requirements.txt").write_text("two")
    start.set_up()
    assert len(installs(start)) == 2
    assert "reinstall" not in installs(start)[-1].replace(str(start.ROOT), "")


def test_an_interrupted_install_is_done_afresh(start, capsys):
    def interrupt(*_):
        raise KeyboardInterrupt

    working, start.run_shown = start.run_shown, interrupt
    assert start.main(["doctor"]) == 130
    assert "Run this again" in capsys.readouterr().err
    start.run_shown = working
    start.set_up()
    assert installs(start)[0].endswith("--reinstall")


def test_a_mirror_is_used_through_pip(start):
    start.pip_settings = lambda: "global.index-url='http://127.0.0.1/simple'"
    start.set_up()
    assert start.commands == ["-m pip install --retries 2 -r requirements.txt"]


def test_no_network_is_named_although_pip_ends_on_another_error(start):
    output = "Retrying after NewConnectionError\nERROR: No matching distribution found for uv"
    start.run_shown = lambda *_: (False, output)
    with pytest.raises(SystemExit, match="Check your internet connection"):
        start.set_up()
    assert not start.INSTALLED.exists()


def test_an_old_python_is_named(start, capsys):
    start.OLDEST_PYTHON = (9, 0)
    assert start.main([]) == 1
    assert "needs 3.11 or newer" in capsys.readouterr().err
    assert start.commands == []
