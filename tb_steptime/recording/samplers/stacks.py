"""Samples the stacks of the threads that train, and of those that load their data.

A process has one sampler, however many writers it has. It runs while any thread is watched. ``steptime run`` starts it
before the script's imports, so it imports nothing heavy.
"""

from __future__ import annotations

import os
import threading
import time
import weakref
from typing import NamedTuple

from tb_steptime.recording.samplers import frames
from tb_steptime.recording.samplers.ticker import Ticker
from tb_steptime.recording.samplers.workers import Workers, WorkerSample

MAX_WAITING = 2048
"""More samples than this are thinned while they wait, as in a step that lasts for an hour."""
_MAX_REPEATS, _MAX_OTHER_THREADS = 8, 16
_STATE_EVERY = 3
"""Only every third sample asks the kernel whether the thread is blocked, because that doubles a sample's cost."""


class Sample(NamedTuple):
    time: float
    seconds: float
    """The time that the sample stands for."""
    stack: frames.Raw
    is_blocked: bool | None
    others: list[frames.Raw]
    """The stacks of the other threads that were not waiting."""


def thinned(samples: list[Sample]) -> list[Sample]:
    """Merge neighbouring samples in pairs. Half as many remain, and they stand for the same total time."""
    pairs = zip(samples[::2], samples[1::2], strict=False)
    kept = [
        max(pair, key=lambda each: each.seconds)._replace(seconds=pair[0].seconds + pair[1].seconds) for pair in pairs
    ]
    return kept + samples[2 * len(kept) :]


class Watch:
    """Collects stack samples of the thread that created it, until ``stop``."""

    def __init__(self) -> None:
        self.thread, self.native_id = threading.get_ident(), threading.get_native_id()
        self._samples: list[Sample] = []
        self._lock = threading.RLock()
        self._sampler = _sampler
        _sampler.add(self)

    def begin_run(self) -> None:
        if (ticker := self._sampler.ticker) is not None:
            ticker.begin_run(time.perf_counter())

    def add(self, samples: list[Sample]) -> None:
        with self._lock:
            self._samples += samples
            if len(self._samples) > MAX_WAITING:
                self._samples = thinned(self._samples)

    def take(self, before: float) -> list[Sample]:
        with self._lock:
            taken = [sample for sample in self._samples if sample.time < before]
            del self._samples[: len(taken)]
        return taken

    def latest(self, count: int) -> list[Sample]:
        return self._samples[-count:]

    def stop(self) -> None:
        if self._sampler is _sampler:
            _sampler.remove(self)


class WorkerInbox:
    """The samples of all loader workers, for one writer."""

    def __init__(self) -> None:
        self._samples: list[WorkerSample] = []
        _sampler.inboxes.add(self)

    def take(self) -> list[WorkerSample]:
        arrived = list(_sampler.workers.receive())
        for inbox in list(_sampler.inboxes) if arrived else ():
            inbox._samples += arrived[: max(MAX_WAITING - len(inbox._samples), 0)]
        taken, self._samples = self._samples, []
        return taken


class _Sampler:
    def __init__(self) -> None:
        self.workers = Workers()
        self.inboxes: weakref.WeakSet[WorkerInbox] = weakref.WeakSet()
        self._watches: tuple[Watch, ...] = ()
        self.ticker: Ticker | None = None
        self._lock = threading.RLock()
        self._count = 0

    def add(self, watch: Watch) -> None:
        with self._lock:
            self._watches += (watch,)
            if self.ticker is None:
                self.ticker = Ticker(self._sample, time.perf_counter())
                self.ticker.thread.start()
                self.workers.follow_new_ones(self.ticker)

    def remove(self, watch: Watch) -> None:
        with self._lock:
            self._watches = tuple(other for other in self._watches if other is not watch)
            if not self._watches and (ticker := self.ticker) is not None:
                self.ticker = None
                self.workers.leave_new_ones()
                ticker.stop()

    def _sample(self, period: float, ticks: int) -> bool:
        snapshot, now, watches = frames.Snapshot(), time.perf_counter(), self._watches
        threads = {watch.thread for watch in watches}
        stacks = dict(zip(threads, map(snapshot.stack, threads), strict=True))
        busy = snapshot.busy_threads()
        unwatched = [thread for thread in busy if thread not in stacks]
        others = list(map(snapshot.stack, unwatched[:_MAX_OTHER_THREADS]))
        self._count += 1
        repeats = min(ticks, _MAX_REPEATS)
        states: dict[int, bool | None] = {}
        for watch in watches:
            if self._count % _STATE_EVERY == 0 and watch.thread not in states:
                states[watch.thread] = frames.is_blocked(watch.native_id)
            if stack := stacks[watch.thread]:
                watch.add([Sample(now, period * ticks / repeats, stack, states.get(watch.thread), others)] * repeats)
        return len(threads) > 1 or (bool(watches) and frames.has_rival(watches[0].thread, busy))


_sampler = _Sampler()


def _after_fork() -> None:
    """A forked child has no sampler until it records something itself."""
    global _sampler
    _sampler = _Sampler()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
