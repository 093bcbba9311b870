"""Traces a few steps of a run with the framework's own profiler, and attaches their ops to the run."""

import contextlib
import dataclasses
import shutil
import tempfile
import threading
from contextlib import AbstractContextManager
from typing import Any

from tb_steptime.recording import checks, profilers
from tb_steptime.recording.recorder import Recorder

_MAX_UNPARSED = 4
_PATIENCE_SECONDS = 300.0


@dataclasses.dataclass(frozen=True)
class Schedule:
    """Which training steps to trace."""

    steps: tuple[int, int] | None = None
    every: int | None = None
    profiler: str | None = None

    @staticmethod
    def checked(steps: object, every: object, profiler: object = None) -> "Schedule":
        if steps is not None:
            if not isinstance(steps, tuple | list) or len(steps) != 2:
                raise TypeError(f"profile_steps must be a pair (first, last), not {steps!r}")
            steps = first, last = checks.count(steps[0], "profile_steps"), checks.count(steps[1], "profile_steps")
            if first > last:
                raise ValueError(f"profile_steps must be (first, last) in that order, not {steps}")
        if every is not None and not (every := checks.count(every, "profile_every")):
            raise ValueError("profile_every must be 1 or more, or None")
        if profiler is not None and profiler not in profilers.NAMES:
            raise ValueError(f"profiler must be 'torch', 'tensorflow' or 'jax', not {profiler!r}")
        return Schedule(steps, every, profiler)

    def __bool__(self) -> bool:
        return self.steps is not None or self.every is not None

    def wants(self, first: int, count: int = 1) -> bool:
        """Whether any of ``count`` steps from ``first`` is to be traced."""
        last = first + count - 1
        return self.in_range(first, last) or (
            self.every is not None and last // self.every * self.every >= max(first, 1)
        )

    def in_range(self, first: int, last: int) -> bool:
        return self.steps is not None and first <= self.steps[1] and last >= self.steps[0]


class Capture:
    """No fault in here reaches the training loop."""

    def __init__(self, recorder: Recorder, schedule: Schedule) -> None:
        self.schedule = schedule
        self._recorder = recorder
        self._profiler: profilers.Profiler | None = None
        self._directory = ""
        self._marker = contextlib.ExitStack()
        self._traced = range(0)
        self._parsers: list[threading.Thread] = []

    @property
    def is_on(self) -> bool:
        return self._profiler is not None

    def begin_step(self, first: int, count: int = 1, *, profiler: str | None = None, anyway: bool = False) -> None:
        """Call at the boundary before a step, or before ``count`` steps that run as one."""
        self._marker.close()
        if not self.schedule.in_range(first, first + count - 1):
            self.stop()
        if not (anyway or self.schedule.wants(first, count)) or self._recorder.is_copy:
            return
        with self._guard(quiet=anyway):
            if self._profiler is None:
                self._start(self.schedule.profiler or profiler)
                self._traced = range(first, first)
            if self._profiler is not None:
                self._traced = range(self._traced.start, first + count)
                self._marker.enter_context(self._profiler.step(first))

    def span(self, name: str) -> AbstractContextManager[Any]:
        return contextlib.nullcontext() if self._profiler is None else self._profiler.span(name)

    def stop(self, until: int | None = None) -> None:
        """``until`` is the first step that did not happen, if the loader ended."""
        self._marker.close()
        profiler, self._profiler = self._profiler, None
        if profiler is None or self._recorder.is_copy:
            return
        traced, directory = self._traced if until is None else range(self._traced.start, until), self._directory
        with self._guard(directory):
            path = profiler.stop()
            parser = threading.Thread(target=self._parse, args=(path, directory, traced), name="tb_steptime trace")
            parser.daemon = True
            try:
                parser.start()
            except RuntimeError:  # At exit, Python starts no more threads.
                parser.run()
            else:
                self._parsers.append(parser)

    def finish(self) -> None:
        self.stop()
        for parser in self._parsers:
            if parser is not threading.current_thread():
                parser.join(_PATIENCE_SECONDS)

    def warn_busy(self) -> None:
        self._recorder.warn("busy", "another profiler is running, so steps are not traced. Training goes on.")

    def _start(self, name: str | None) -> None:
        self._parsers = [parser for parser in self._parsers if parser.is_alive()]
        if len(self._parsers) >= _MAX_UNPARSED:
            self._recorder.warn("behind", "traces are taken faster than they can be read, so some are skipped.")
            return
        self._directory = tempfile.mkdtemp(prefix="steptime-")
        try:
            self._profiler = profilers.start(name, self._directory)
        except BaseException:
            shutil.rmtree(self._directory, ignore_errors=True)
            raise

    def _parse(self, path: str, directory: str, traced: range) -> None:
        with self._guard():
            try:
                from tb_steptime.importers.worker import parse

                if traced:
                    profile = parse(path).profile(f"steps {traced[0]} to {traced[-1]}", self._recorder.rank, traced)
                    self._recorder.add_profile(profile)
            finally:
                shutil.rmtree(directory, ignore_errors=True)

    @contextlib.contextmanager
    def _guard(self, directory: str = "", quiet: bool = False) -> Any:
        try:
            yield
        except Exception as error:
            if directory:
                shutil.rmtree(directory, ignore_errors=True)
            if not isinstance(error, profilers.BusyError):
                self._recorder.warn("profiler", f"could not trace steps: {error!r}. Training goes on.")
            elif not quiet:
                self.warn_busy()
