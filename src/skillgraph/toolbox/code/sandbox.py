"""Run a model's program in Monty: another process, with no files, network or environment."""

import atexit
import threading
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import pydantic_monty as monty

from skillgraph.toolbox.code import source
from skillgraph.toolbox.code.hints import explain
from skillgraph.toolbox.code.limits import MAX_PROGRAM_CHARS, Limits, as_text, plain

_MAX_WORKERS = 16
_WAIT_FOR_WORKER = 120  # seconds

_pool_lock = threading.Lock()
_pools: list[monty.Monty] = []


@dataclass(frozen=True)
class FunctionCall:
    function: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


@dataclass(frozen=True)
class ProgramResult:
    """What the program printed and its last expression's value; and why it stopped, if it did."""

    output: str
    error: str | None = None

    @property
    def report(self) -> str:
        """What the model reads."""
        text = "\n".join(filter(None, [self.output, self.error]))
        return text or "The program printed nothing. Print the result."


class Stop(Exception):
    """Ends the program, whatever it tries to catch. The message goes to the model."""


class Host:
    """The world outside the sandbox. This one offers nothing but the time."""

    functions: Collection[str] = ()
    seed: str | None = None

    def now(self) -> datetime:
        return datetime.now(UTC)

    def call(self, calls: Sequence[FunctionCall]) -> list[Any]:
        """A result for each call. One that is an exception is raised inside the program."""
        raise NotImplementedError


def run_program(code: str, limits: Limits | None = None, host: Host | None = None) -> ProgramResult:
    """Run one program in a fresh sandbox. Its mistakes are returned, not raised."""
    return _Run(code, limits or Limits(), host or Host()).finish()


def _pool() -> monty.Monty:
    with _pool_lock:
        if not _pools:
            pool = monty.Monty(max_processes=_MAX_WORKERS, checkout_timeout=_WAIT_FOR_WORKER)
            _pools.append(pool.__enter__())
            atexit.register(pool.__exit__, None, None, None)
        return _pools[0]


class _Run:
    def __init__(self, code: str, limits: Limits, host: Host) -> None:
        self.code = code.replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace").decode()
        self.limits, self.host = limits, host
        self.printed = ""
        self.calls_made = 0
        self.deferred: dict[int, FunctionCall] = {}
        self.line: int | None = None

    def finish(self) -> ProgramResult:
        error = self._failure()
        cap = int(self.limits.output_chars)
        if len(self.printed) > cap:
            error = f"The output passed {cap} characters, so the program was stopped.\n"
            error += "Hint: Print only the answer."
        return ProgramResult(self.printed[:cap].rstrip(), error)

    def _failure(self) -> str | None:
        try:
            self._execute()
        except Stop as stop:
            return self._explain(str(stop))
        except monty.MontySyntaxError as error:
            self.line = next((frame.line for frame in error.traceback()), None)
            return self._explain(f"SyntaxError: {error.display('msg')}")
        except monty.MontyRuntimeError as error:
            frames = error.traceback()  # the first is the program's; later ones may be a helper's
            own = [frame.line for frame in frames if frame.filename == frames[0].filename]
            self.line = own[-1] if own else None
            if isinstance(error.exception(), TimeoutError) and "limit exceeded" in str(error):
                self.line = None  # where the time ran out is chance
            return self._explain(error.display("type-msg"))
        except monty.MontyCrashedError as error:
            self.line = None
            cause = "TimeoutError: time limit" if error.timed_out else "MemoryError: a limit"
            return self._explain(f"{cause} exceeded")
        except monty.MontyError as error:
            return self._explain(str(error))
        except TimeoutError:
            return f"All {_MAX_WORKERS} sandboxes are busy. Try again."
        return None

    def _explain(self, error: str) -> str:
        return explain(error, self.code, self.line, self.host.functions, self.limits)

    def _execute(self) -> None:
        if len(self.code) > MAX_PROGRAM_CHARS:
            raise Stop(
                f"The program has {len(self.code)} characters. Use {MAX_PROGRAM_CHARS} at most."
            )
        if redefined := source.redefinition(self.code, self.host.functions):
            self.line, name = redefined
            raise Stop(f"{name} exists already. Remove your definition, and just call it.")
        self.awaited = source.awaited_calls(self.code)
        with _pool().checkout(limits=self._caps(), os_policy=self._policy()) as session:
            if self.host.functions and source.needs_helpers(self.code):
                session.feed_run(source.HELPERS)
            state = session.feed_start(self.code, print_callback=self._print)
            while not isinstance(state, monty.MontyComplete):
                state = self._answer(state)
            if (value := state.output) is not None:
                self.line = None
                try:
                    self.printed += as_text(plain(value))
                except ValueError as error:
                    raise Stop(str(error)) from error

    def _caps(self) -> monty.ResourceLimits:
        return {
            "max_feed_duration_secs": self.limits.seconds,
            "max_memory": int(self.limits.memory_mb * 1_000_000),
            "max_recursion_depth": int(self.limits.recursion),
            # A call may pause the program three times: for its name, itself and its result.
            "max_suspensions": int(3 * self.limits.tool_calls) + 1000,
        }

    def _policy(self) -> monty.OSPolicy:
        # After an approval the program runs again from the top, and must take the same path.
        policy: monty.OSPolicy = {"sleep": "zero"}
        if self.host.seed is not None:
            policy["random_start"] = {"seed": self.host.seed}
        if source.reads_clock(self.code):
            policy["datetime"] = self.host.now()
        return policy

    def _print(self, stream: str, text: str) -> None:
        self.printed += text
        if len(self.printed) > self.limits.output_chars:
            raise Stop("too much output")

    def _answer(
        self, state: monty.FunctionSnapshot | monty.NameLookupSnapshot | monty.FutureSnapshot
    ) -> monty.SyncSnapshot:
        if isinstance(state, monty.NameLookupSnapshot):
            if state.variable_name not in self.host.functions:
                return state.resume()
            return state.resume(value=_named_function(state.variable_name))
        if isinstance(state, monty.FutureSnapshot):
            ids = sorted(state.pending_call_ids)
            results = self.host.call([self.deferred.pop(call_id) for call_id in ids])
            return state.resume(dict(zip(ids, map(_settled, results), strict=True)))
        if state.is_os_function or state.function_name not in self.host.functions:
            return state.resume_auto()  # refused, since nothing is mounted and nothing handles it
        self.line = self.code.encode().count(b"\n", 0, state.position.start) + 1
        if state.position.filename == "<python-input-0>" and source.needs_helpers(self.code):
            self.line = None
        self.calls_made += 1
        if self.calls_made > self.limits.tool_calls:
            raise Stop(f"A program may make {self.limits.tool_calls} tool calls. Make fewer.")
        call = FunctionCall(str(state.function_name), state.args, state.kwargs)
        if (state.position.start, state.position.end) in self.awaited:
            self.deferred[state.call_id] = call
            return state.resume({"future": ...})
        return state.resume(_settled(self.host.call([call])[0]))


def _named_function(name: str) -> Any:
    """Monty takes only the name from it: calls come back as snapshots."""

    def function() -> None: ...

    function.__name__ = function.__qualname__ = name
    return function


def _settled(result: Any) -> monty.ExternalSettledResult:
    return {"exception": result} if isinstance(result, Exception) else {"return_value": result}
