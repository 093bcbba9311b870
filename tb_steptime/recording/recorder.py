"""Takes finished rows from the training thread and stores them from a background thread."""

import functools
import math
import os
import queue
import threading
import time
import weakref
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import numpy as np

from tb_steptime.model import SPAN_COLUMNS, Flag, Frame, Profile, Stack, Table, counted, flagged, height, take
from tb_steptime.recording import clock, rows
from tb_steptime.recording.memory import MemorySampler
from tb_steptime.recording.trouble import Warner
from tb_steptime.storage import remote
from tb_steptime.storage.run_log import RunLog

FLUSH_SECONDS = 2.0
REMOTE_FLUSH_SECONDS = 5.0
BATCH_ROWS = 4096
"""This many waiting rows wake the background thread early."""
MAX_WAITING_ROWS = 250_000
"""Only a disk that hangs lets this many wait. Later ones are dropped and counted."""
PATIENCE_SECONDS = 30.0
"""How long ``flush`` and ``close`` wait for a disk that hangs."""
REMOTE_PATIENCE_SECONDS = 15.0
_YIELD_EVERY = 16

T = TypeVar("T")
_live: "weakref.WeakSet[Recorder]" = weakref.WeakSet()


class Recorder:
    """The training thread shares only lists and a queue with the background thread, and takes no lock.

    So recording is safe in a signal handler, in ``__del__`` and after a fork. Without a ``run_dir`` the
    recorder is a copy in another process, and stores nothing.
    """

    def __init__(self, run_dir: str | None, rank: int) -> None:
        self.layout = rows.Layout()
        self.warn = Warner()
        self.waiting: list[bytes] = []
        self.limit = BATCH_ROWS
        """Whoever appends to ``waiting`` calls ``crowded`` when it is longer than this."""
        self.closed = False
        self._run_dir = run_dir
        self.is_remote = run_dir is not None and remote.is_url(run_dir)
        self.rank = rank
        self.memory = MemorySampler()
        self._has_steps = False
        self._spans: list[tuple[str, str, float, float, float]] = []
        self._tasks: list[Callable[[RunLog], None]] = []
        self._builders: list[Callable[[], None]] = []
        self._dropped = {"steps": 0, "gap": 0, "timer": 0, "pause": 0}
        self._reported = dict(self._dropped)
        self._time_of_day = time.time() - clock.now()  # Read once: the system clock may jump.
        self._requests: queue.SimpleQueue[threading.Lock | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self.is_copy = False
        if run_dir is None:
            self._disown()
        _live.add(self)

    def start(self) -> None:
        """Open the log, unless that is done. What is added before waits."""
        if self._run_dir is not None and self._thread is None and not self.is_copy:
            self._log = RunLog(self._run_dir, self.rank)
            if not self.is_remote:
                self._guarded(self._log.open)
            self._thread = threading.Thread(target=self._serve, name="tb_steptime", daemon=True)
            self._thread.start()

    def add_row(self, row: rows.Row) -> None:
        self.waiting.append(rows.packer(len(row))(*row))
        if len(self.waiting) > self.limit:
            self.crowded()

    def add_rows_later(self, add_rows: Callable[[], None]) -> None:
        """Have the background thread build the rows. In bulk that takes a fraction of the time."""
        if self.is_copy:
            self._warn_of_copy()
        elif len(self._builders) < MAX_WAITING_ROWS // 10:
            self._builders.append(add_rows)
        else:
            self._drop("steps")

    def crowded(self) -> None:
        count = len(self.waiting)
        if self.is_copy:
            self.waiting.clear()
            self._warn_of_copy()
        elif self.limit == 0:
            self.waiting.pop()
            self.warn("late step", "a step ended after its writer was closed, so it is not logged.")
        elif count > MAX_WAITING_ROWS:
            self.waiting.pop()
            self._drop("steps")
        else:
            self.limit = min(count + _YIELD_EVERY, MAX_WAITING_ROWS)
            self._hurry()

    def add_span(self, kind: str, name: str, start: float, seconds: float, epoch: float = math.nan) -> None:
        """Store a ``gap``, a ``pause`` or the interval of a ``timer``."""
        count = len(self._spans)
        if self.is_copy:
            self._warn_of_copy()
        elif count >= MAX_WAITING_ROWS:
            self._drop(kind)
        else:
            self._spans.append((kind, name, start, seconds, epoch))
            if count >= BATCH_ROWS and count % _YIELD_EVERY == 0:
                self._hurry()

    def add_scalars(self, step: int, values: Mapping[str, float]) -> None:
        self._later(lambda log: log.add_scalars(step, values))

    def add_profile(self, profile: Profile, steps: Table | None = None) -> None:
        """``steps`` are given if they come from the trace too."""
        if steps is not None:
            self._later(lambda log: log.add_steps(steps | {"rank": np.full(height(steps), float(self.rank))}))
        self._later(lambda log: log.add_profile(profile))

    def add_stack(self, mode: str, began: float, hits: int, samples: int, frames: tuple[Frame, ...]) -> None:
        stack = Stack(mode, self.rank, began + self._time_of_day, hits, samples, frames)
        self._later(lambda log: log.add_stack(stack))

    def state(self, **facts: Any) -> None:
        self._later(lambda log: log.state(**facts))

    def set_setting(self, values: Mapping[str, Any]) -> None:
        self._later(lambda log: log.describe("setting", values))

    def describe(self, section: str, key: str, value: Any) -> None:
        self._later(lambda log: log.describe(section, {key: value}))

    def caveat(self, kind: str, message: str) -> None:
        """Store a limit of this run's numbers, for the views to show."""
        self.describe("caveats", kind, message)

    def flush(self, wait: bool = True) -> bool:
        """Wait until all that was added has gone to the operating system or the store. False if that timed out."""
        if self._thread is None or not self._thread.is_alive():
            return True
        done = threading.Lock()
        done.acquire()
        self._requests.put(done)
        patience = REMOTE_PATIENCE_SECONDS if self.is_remote else PATIENCE_SECONDS
        # The garbage collector may close a forgotten writer from the background thread itself.
        if wait and threading.current_thread() is not self._thread and not done.acquire(timeout=patience):
            self.warn("disk", f"{self._run_dir} has not answered for {patience:g} s; going on without it.")
            return False
        return True

    def close(self) -> None:
        self.state(closed=True)
        self.closed = True
        is_done = self.flush()
        self.limit = 0
        if not self.is_remote or self._thread in (None, threading.current_thread()):
            return
        waiting = [] if is_done else self.waiting[:]
        amends = int(flagged(self.layout.unpack(waiting), Flag.AMENDS).sum()) if waiting else 0
        lost = self._log.unwritten_steps + len(waiting) - amends + len(self._builders)
        if lost := lost + self._dropped["steps"] - self._reported["steps"]:
            self.warn("lost", f"{counted(lost, 'step')} did not reach {self._run_dir} before the writer was closed.")

    def _later(self, task: Callable[[RunLog], None]) -> None:
        if not self.is_copy:
            self._tasks.append(task)

    def _hurry(self) -> None:
        if self._requests.empty():
            self._requests.put(None)
        time.sleep(0)  # A loop of pure Python starves the background thread; let it have the GIL.

    def _drop(self, kind: str) -> None:
        self._dropped[kind] += 1
        self.warn("disk", f"{self._run_dir} is not taking data, so some is dropped. Training goes on.")

    def _disown(self) -> None:
        self._thread, self.is_copy = None, True
        self.limit = 0
        self.waiting.clear()

    def _warn_of_copy(self) -> None:
        self.warn(
            "copy",
            "a writer records only in the process that made it, so the times taken in this one are not "
            "stored. If this process trains, make the writer here.",
        )

    def _serve(self) -> None:
        while True:
            try:
                done = self._requests.get(timeout=REMOTE_FLUSH_SECONDS if self.is_remote else FLUSH_SECONDS)
            except queue.Empty:
                done = None
            last = self.closed
            self._guarded(self._encode)
            self._guarded(functools.partial(self._sample_memory, last))
            if last:
                self._guarded(self._log.finish_scalars)
            self._guarded(self._log.write)
            if done is not None:
                done.release()
            if last and done is not None and self._requests.empty():
                self._log.close()
                return

    def _guarded(self, action: Callable[[], None]) -> None:
        try:
            action()
        except OSError as error:
            self._log.trim_backlog()
            self.warn(
                "disk",
                f"cannot write to {self._run_dir}: {error.strerror or error}. Training goes on. Recent steps "
                "are kept in memory and written if the disk recovers.",
            )
        except Exception as error:
            self.warn("internal", f"storing steps failed with {error!r}. Training goes on.")

    def _sample_memory(self, is_last: bool) -> None:
        # Only while steps come in, so that an idle writer leaves its files alone.
        if self._has_steps and (sample := self.memory.sample(clock.now() + self._time_of_day, self.rank, is_last)):
            self._log.add_memory(sample)
            self._has_steps = False

    def _encode(self) -> None:
        self._log.rank = self.rank
        for task in _drain(self._tasks):
            task(self._log)
        for add_rows in _drain(self._builders):
            self._guarded(add_rows)
        packed = _drain(self.waiting)
        self.limit = BATCH_ROWS
        if packed:
            self._has_steps = True
            self._guarded(functools.partial(self._encode_steps, packed))
        groups: dict[tuple[str, str], list[tuple[float, ...]]] = {}
        for kind, name, start, seconds, epoch in _drain(self._spans):
            groups.setdefault((kind, name), []).append((start + self._time_of_day, seconds, epoch, self.rank))
        for (kind, name), spans in groups.items():
            self._log.add_spans(kind, name, dict(zip(SPAN_COLUMNS, np.array(spans).T, strict=True)))
        for kind, count in self._dropped.items():
            self._log.count_dropped(kind, count - self._reported[kind])
            self._reported[kind] = count

    def _encode_steps(self, packed: list[bytes]) -> None:
        try:
            steps = _without_amended(self.layout.unpack(packed))
            steps["start"] = steps["start"] + self._time_of_day
            steps["rank"] = np.full(height(steps), float(self.rank))
            self._log.add_steps(steps)
        except Exception:
            self._log.count_dropped("steps", len(packed))
            raise


def _drain(items: list[T]) -> list[T]:
    """Take what is there, while another thread may be appending."""
    taken = items[:MAX_WAITING_ROWS]
    del items[: len(taken)]
    return taken


def _without_amended(steps: Table) -> Table:
    """Drop each row that the next one corrects. The reader does the same across chunks."""
    amended = flagged(steps, Flag.AMENDS)[1:] & (np.diff(steps["step"]) == 0) & (np.diff(steps["mode"]) == 0)
    return take(steps, np.append(~amended, True)) if amended.any() else steps


def _disown_all() -> None:
    for recorder in _live:
        recorder._disown()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
