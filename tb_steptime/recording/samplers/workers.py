"""Samples stacks inside the processes that load data: a ``DataLoader``'s workers, and those of Keras' ``PyDataset``.

When such a process starts, its target is wrapped. The wrapper is pickled with the process, so fork, spawn and
forkserver all work. Samples come back as datagrams, which never block a worker and cannot be torn when one is killed.
"""

import atexit
import contextlib
import functools
import marshal
import multiprocessing.process
import multiprocessing.reduction  # It lets a socket be pickled for a spawned process.
import socket
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from tb_steptime.recording.patches import Patches
from tb_steptime.recording.samplers import frames, naming
from tb_steptime.recording.samplers.ticker import Ticker

_SLOWNESS = 2.0
_SEND_SECONDS = 1.0
_MAX_MESSAGE = 1 << 17
_BOOT_SAMPLE_SECONDS, _MAX_BOOT_SAMPLES = 0.05, 20
_KERAS_ADAPTERS = (".py_dataset_adapter", "keras.src.utils.data_utils")


class WorkerSample(NamedTuple):
    time: float
    seconds: float
    stack: naming.Named
    is_blocked: bool | None


class Workers:
    """The training process's side: wraps new workers, and receives their samples."""

    def __init__(self) -> None:
        self._patches = Patches()
        self._sockets: tuple[socket.socket, socket.socket] | None = None
        """The sockets stay open as long as the process, because persistent workers may outlive a writer."""

    def follow_new_ones(self, ticker: Ticker) -> None:
        if hasattr(socket, "AF_UNIX"):
            self._patches.wrap(multiprocessing.process.BaseProcess, "start", functools.partial(self._starting, ticker))

    def leave_new_ones(self) -> None:
        self._patches.undo()

    def receive(self) -> Iterator[WorkerSample]:
        with contextlib.suppress(OSError):
            while self._sockets is not None:
                yield from map(WorkerSample._make, marshal.loads(self._sockets[0].recv(_MAX_MESSAGE)))

    def _starting(self, ticker: Ticker, start: Callable[[Any], None]) -> Callable[[Any], None]:
        @functools.wraps(start)
        def sampled_start(process: Any) -> None:
            with contextlib.suppress(Exception):
                if _loads_data(process):
                    process._target = _SampledTarget(process._target, self._outlet(), ticker.began)
            start(process)

        return sampled_start

    def _outlet(self) -> socket.socket:
        if self._sockets is None:
            self._sockets = socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)
            for end in self._sockets:
                end.setblocking(False)
                end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 20)
                atexit.register(end.close)
        return self._sockets[1]


def _loads_data(process: Any) -> bool:
    """Whether a process is a loader's worker.

    Keras' workers belong to a ``Pool``, with its initializer in their arguments.
    """
    return getattr(process._target, "__name__", "") == "_worker_loop" or any(
        callable(argument) and str(getattr(argument, "__module__", "")).endswith(_KERAS_ADAPTERS)
        for argument in process._args
    )


class _SampledTarget:
    """The worker's side: runs the process's real target, and samples its stack meanwhile."""

    def __init__(self, target: Callable[..., Any], outlet: socket.socket, began: float) -> None:
        self._target, self._outlet, self._began = target, outlet, began
        self._asked_at, self._asked_by = time.perf_counter(), naming.named(frames.own_stack())

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        self._thread, self._native_id = threading.get_ident(), threading.get_native_id()
        self._samples: list[tuple[float, float, frames.Raw, bool | None]] = []
        self._started = self._sent = time.perf_counter()
        with contextlib.suppress(OSError):
            self._send_boot()
        ticker = Ticker(self._sample, self._began, _SLOWNESS)
        ticker.begin_run(self._began)
        with contextlib.suppress(RuntimeError):  # The system allows no more threads.
            ticker.thread.start()
        try:
            return self._target(*arguments, **options)
        finally:
            ticker.stop()
            with contextlib.suppress(Exception), self._outlet:
                self._send()

    def _send_boot(self) -> None:
        """Charge the worker's start-up to the line that started it.

        Under spawn and forkserver, its imports take seconds.
        """
        seconds = self._started - self._asked_at
        if count := min(int(seconds / _BOOT_SAMPLE_SECONDS), _MAX_BOOT_SAMPLES):
            each = seconds / count
            samples = [(self._asked_at + (at + 0.5) * each, each, self._asked_by, None) for at in range(count)]
            self._outlet.send(marshal.dumps(samples), socket.MSG_DONTWAIT)

    def _sample(self, period: float, ticks: int) -> bool:
        snapshot, now = frames.Snapshot(), time.perf_counter()
        raw = snapshot.stack(self._thread)
        raw = raw[: raw.index(_SampledTarget.__call__.__code__)]  # A forked worker has its parent's frames too.
        is_idle = all(module in frames.WAITING_MODULES for module in raw[2:-3:3])
        if not is_idle:
            self._samples.append((now, period * ticks, raw, frames.is_blocked(self._native_id)))
        # Send more often at first: a worker may be killed as soon as its short pass is over.
        if now - self._sent >= min(self._sent - self._started, _SEND_SECONDS):
            self._sent = now
            self._send()
        return frames.has_rival(self._thread, snapshot.busy_threads())

    def _send(self) -> None:
        samples, self._samples = self._samples, []
        message = marshal.dumps([(at, seconds, naming.named(raw), state) for at, seconds, raw, state in samples])
        if samples and len(message) <= _MAX_MESSAGE:
            self._outlet.send(message, socket.MSG_DONTWAIT)
