"""Time the engines that this computer can run, and remember the fastest."""

import json
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import httpx2

from skillgraph.models.embedded.engine import WHEEL, Engine, Speed
from skillgraph.models.embedded.host import sees_a_gpu
from skillgraph.models.embedded.release import official_build
from skillgraph.models.embedded.server import server_folder, stop_server
from skillgraph.models.errors import ModelError
from skillgraph.settings import settings
from skillgraph.support.textfiles import write_atomically

_TURN_READS, _TURN_WRITES = 200, 60  # tokens in a usual turn whose head is cached
_CLEAR_GAIN = 1.1  # two timings of one engine can differ by this much


def _choice_file() -> Path:
    return server_folder() / "engine.json"


def chosen_engine() -> Engine:
    """The one that SKILLGRAPH_ENGINE names, else the fastest at the last timing, else the wheel."""
    saved, named = Engine(), settings().engine
    with suppress(OSError, ValueError, TypeError):
        saved = Engine(**json.loads(_choice_file().read_bytes()))
    return saved if named in (None, saved.program) else Engine(named or WHEEL)


def _candidates() -> list[Engine]:
    named = settings().engine
    found = [named] if named else [WHEEL, official_build(), shutil.which("llama-server")]
    engines = []
    for program in map(str, filter(None, found)):
        engines.append(Engine(program))
        if program != WHEEL and sees_a_gpu(program):
            engines.append(Engine(program, gpu=False))  # a built-in GPU can be the slower
    return engines


def _time(engine: Engine, gguf: Path) -> Speed | None:
    """None if it cannot run here."""
    with (
        suppress(ModelError, httpx2.HTTPError, LookupError, ValueError),
        (server_folder() / "timing.log").open("ab") as log,
        engine.running(gguf, log) as running,
    ):
        return running.time()
    return None


def _turn_seconds(speed: Speed) -> float:
    return _TURN_READS / speed.reads + _TURN_WRITES / speed.writes


def choose_engine(gguf: Path, report: Callable[[Engine, Speed | None], None]) -> Engine:
    """Time each candidate on `gguf` and save the best. The first keeps its place in a near tie."""
    candidates = _candidates()
    best, best_seconds = candidates[0], float("inf")
    if len(candidates) > 1:
        stop_server()
        for engine in candidates:
            report(engine, speed := _time(engine, gguf))
            if speed and _turn_seconds(speed) * _CLEAR_GAIN < best_seconds:
                best, best_seconds = engine, _turn_seconds(speed)
    write_atomically(_choice_file(), json.dumps(asdict(best)))
    return best
