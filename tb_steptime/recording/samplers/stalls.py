"""Finds out why a step is slow: samples of the training thread's stack, and the garbage collector's pauses.

A thread of its own sleeps until the current step would be overdue. The training thread does nothing for it.
"""

import collections
import functools
import gc
import os
import sys
import sysconfig
import threading
from collections.abc import Callable
from types import CodeType, FrameType

from tb_steptime.model import MODES, Frame, blame
from tb_steptime.recording import clock
from tb_steptime.recording.flusher import Flusher

Progress = tuple[int, float, float, float]
"""The mode, number and start of the step under way, and the seconds that it has taken."""
Probe = Callable[[], Progress | None]

OVERDUE_FACTOR, OVERDUE_SECONDS = 2.5, 0.05
"""A step is overdue once it has taken this many times a usual step, and this much longer."""
MAX_STACKS = 1000
MAX_PAUSES = 10_000
_FREE_STACKS = 200
"""After these, one more is allowed each minute, so that the late stalls of a long run have stacks too."""
_MAX_FRAMES = 40
_MAX_SAMPLES = 50
_NOTABLE_PAUSE_SECONDS = 0.005
_IDLE_SECONDS = 0.05


class StallWatch:
    def __init__(self, flusher: Flusher) -> None:
        self._flusher = flusher
        self._watched: tuple[int, Probe] | None = None
        self._is_stopped = False
        self._running = threading.Lock()
        """Held until ``stop``. Waiting for it takes a fraction of the CPU time of waiting for an ``Event``."""
        self._running.acquire()
        self._usual: list[collections.deque[float]] = [collections.deque(maxlen=15) for _ in MODES]
        self._seen: dict[int, Progress] = {}
        self._stacks = self._pauses = 0
        self._began = self._collecting_since = clock.now()
        self._thread: threading.Thread | None = None

    def watch(self, probe: Probe) -> None:
        """Watch the calling thread from now on. ``probe`` is called from another."""
        self._watched = (threading.get_ident(), probe)
        if self._thread is None and not self._flusher.is_copy and not self._is_stopped:
            self._thread = threading.Thread(target=self._serve, name="tb_steptime stalls", daemon=True)
            self._thread.start()
            gc.callbacks.append(self._collecting)

    def stop(self) -> None:
        if not self._is_stopped:
            self._is_stopped = True
            self._running.release()
        thread, self._thread = self._thread, None
        if thread is not None:
            gc.callbacks[:] = [callback for callback in gc.callbacks if callback != self._collecting]
            if thread is not threading.current_thread():
                thread.join(1.0)

    def _sleep(self, seconds: float) -> bool:
        """True if the watch has been stopped."""
        return self._is_stopped or self._running.acquire(timeout=seconds)

    def _collecting(self, stage: str, _: object) -> None:
        now = clock.now()
        if stage == "start":
            self._collecting_since = now
        elif now - self._collecting_since >= _NOTABLE_PAUSE_SECONDS and self._pauses < MAX_PAUSES:
            self._pauses += 1
            if not self._flusher.is_copy:
                self._flusher.add_span("pause", "gc", self._collecting_since, now - self._collecting_since)

    def _serve(self) -> None:
        wait = _IDLE_SECONDS
        while not self._sleep(wait) and self._stacks < MAX_STACKS:
            try:
                wait = self._look()
            except Exception:  # It reads the training thread's state while that changes.
                wait = _IDLE_SECONDS

    def _look(self) -> float:
        """Sample the step if it is overdue, and return how long to sleep."""
        assert self._watched is not None
        thread, probe = self._watched
        progress = probe()
        if progress is None:
            return _IDLE_SECONDS * 4
        mode, number, start, seconds = progress
        before, self._seen[mode] = self._seen.get(mode), progress
        if before is not None and number > before[1] and start > before[2]:
            self._usual[mode].append((start - before[2]) / (number - before[1]))
        if not self._usual[mode]:
            return _IDLE_SECONDS
        usual = sorted(self._usual[mode])[(len(self._usual[mode]) - 1) // 2]
        left = max(usual * OVERDUE_FACTOR, usual + OVERDUE_SECONDS) - seconds
        if left > 0:
            return min(left + 0.001, 1.0)
        if self._stacks < _FREE_STACKS + (clock.now() - self._began) / 60:
            self._sample(thread, probe, progress)
        while (current := probe()) is not None and current[::2] == progress[::2] and not self._sleep(0.05):
            pass
        return 0.0

    def _sample(self, thread: int, probe: Probe, step: Progress) -> None:
        began = clock.now()
        hits: collections.Counter[object] = collections.Counter()
        stacks: dict[object, tuple[Frame, ...]] = {}
        for _ in range(_MAX_SAMPLES):
            frames = _frames(thread)
            progress = probe()
            if progress is None or progress[::2] != step[::2]:
                break
            if frames:
                callee, caller = blame(frames)
                key = (callee and callee.function, caller)
                hits[key] += 1
                stacks.setdefault(key, frames)
            if self._sleep(max(0.01, (clock.now() - began) / 10)):
                break
        if hits:
            ((most, count),) = hits.most_common(1)
            self._stacks += 1
            self._flusher.add_stack(MODES[step[0]], began, count, hits.total(), stacks[most])


def _places(thread: int) -> list[tuple[CodeType, object, int]]:
    """The code, module and line of each of a thread's frames, from the innermost. No variable is read.

    It is kept short, because holding a frame keeps that frame's objects alive.
    """
    # Before 3.12 a collection can start inside this call, and deadlock the interpreter (CPython gh-106883).
    is_held = sys.version_info < (3, 12) and gc.isenabled()
    if is_held:
        gc.disable()
    try:
        frame: FrameType | None = sys._current_frames().get(thread)
    finally:
        if is_held:
            gc.enable()
    places = []
    while frame is not None:
        places.append((frame.f_code, frame.f_globals.get("__name__"), frame.f_lineno or 0))
        frame = frame.f_back
    return places


def _frames(thread: int) -> tuple[Frame, ...]:
    frames = []
    for code, module, line in _places(thread):
        function, file, package = _describe(code, code.co_filename, module)
        if package != "tb_steptime":
            frames.append(Frame(function, file, line, package))
    if len(frames) > _MAX_FRAMES:  # The user's frames are the ones to keep.
        frames = [frame for index, frame in enumerate(frames) if index < _MAX_FRAMES // 2 or not frame.package]
    return tuple(reversed(frames[:_MAX_FRAMES]))


@functools.lru_cache(maxsize=2048)
def _describe(code: CodeType, path: str, module: object) -> tuple[str, str, str]:
    """The function, the file and the package. Paths are cut short, since logs get shared."""
    name = getattr(code, "co_qualname", code.co_name)
    package = str(module).partition(".")[0]
    _, is_installed, inside = path.replace(os.sep, "/").rpartition("-packages/")
    if not is_installed and package != "tb_steptime" and not path.startswith((_standard_library(), "<frozen")):
        here = os.getcwd() + os.sep
        return name, path.removeprefix(here) if path.startswith(here) else os.path.basename(path), ""
    # torch.save is defined in torch.serialization, but nobody calls it that.
    exported = getattr(sys.modules.get(package), "__dict__", {}).get(name)
    is_exported = getattr(exported, "__code__", None) is code
    return f"{package if is_exported else module}.{name}", inside if is_installed else os.path.basename(path), package


@functools.cache
def _standard_library() -> str:
    return sysconfig.get_path("stdlib") + os.sep
