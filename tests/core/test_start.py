"""start.py's decisions, with the installers replaced. `.ci/run` uses it for real."""

import importlib.util
from pathlib import Path
from types import SimpleNamespace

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
    module.pip_settings = lambda _: ""
    module.made_by_another_python = lambda: False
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
    start.pip_settings = lambda _: "global.index-url='http://127.0.0.1/simple'"
    start.set_up()
    assert start.commands == [f"{start.PYTHON} -m pip install --retries 2 -r requirements.txt"]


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


@pytest.mark.parametrize(
    ("system", "release", "python", "cause"),
    [
        ("win-arm64", "11", 13, "Install the x64 Python"),
        ("win32", "11", 13, "32-bit"),
        ("win-amd64", "11", 15, "no build for Python 3.15 yet. Install Python 3.14"),
        ("macosx-11.0-arm64", "12.7.1", 12, "macOS 13 or newer"),
        ("macosx-11.0-arm64", "13.6", 14, "Install Python 3.13"),
        ("macosx-10.15-x86_64", "15.1", 15, "Install Python 3.13"),
        ("linux-x86_64", "2.17", 12, "glibc 2.28"),
        ("linux-x86_64", "", 12, "Alpine"),
        ("linux-x86_64", "2.36", 14, "index offers no numpy==2.4.6"),
        ("macosx-10.9-x86_64", "10.16", 13, "index offers no numpy"),
        ("macosx-11.0-arm64", "14.0", 14, "index offers no numpy"),
    ],
)
def test_a_missing_build_is_put_down_to_its_true_cause(start, system, release, python, cause):
    start.sys = SimpleNamespace(
        version_info=(3, python), maxsize=2**31 - 1 if system == "win32" else 2**63 - 1
    )
    start.sysconfig = SimpleNamespace(get_platform=lambda: system, get_config_var=lambda _: 0)
    start.platform = SimpleNamespace(
        mac_ver=lambda: (release,),
        libc_ver=lambda: ("glibc" if release else "", release),
        machine=lambda: system.rpartition("-")[2],
    )
    assert cause in start.explain_failure("No matching distribution found for numpy==2.4.6")


def test_after_a_failure_another_python_gets_an_environment_of_its_own(start):
    made = []
    start.create_environment = lambda: made.append(True)
    start.made_by_another_python = lambda: True
    working, start.run_shown = start.run_shown, lambda *_: (False, "")
    with pytest.raises(SystemExit):
        start.set_up()
    assert not made
    start.run_shown = working
    start.set_up()
    assert made
