"""Steps, phases and runs: what every source produces and every view reads."""

from __future__ import annotations

import bisect
import enum
import functools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Table = dict[str, Floats]
"""Columns of equal length. NaN is "not measured"."""

MODES = ("train", "eval", "predict")
CLOCKS = ("host", "device")
STANDARD_PHASES = ("data", "transfer", "forward", "backward", "optimizer", "communication", "compute")
RESERVED_NAMES = frozenset(
    {"run", "mode", "rank", "step", "total", "other", "epoch", "samples", "mark", "source", "samples_per_second"}
)
"""Columns of the export and tags of the scalars, so no phase may take these names."""

OTHER_OPS = "(all others)"
"""The name of the row that sums the ops too small to be kept apart."""

STEP_COLUMNS = ("mode", "rank", "step", "epoch", "samples", "flags", "start", "host/total")
"""Every table of steps has these, and a column ``<clock>/<phase>`` for each phase."""
YARDSTICK = "yardstick_seconds"
"""A column that some steps have: how long a fixed piece of work took right after them."""
SPAN_COLUMNS = ("start", "seconds", "epoch", "rank")
"""The columns of a timer's intervals, of the gaps between loops, and of the garbage collector's pauses."""
MEMORY_COLUMNS = ("start", "rank", "process_bytes")
"""Samples of memory. On an accelerator they also have ``device_bytes`` and ``device_peak_bytes``."""


class Flag(enum.IntFlag):
    """Facts about a step. The values are part of the log format."""

    FIRST = 1  # The first step of a pass over a loader.
    PARTIAL = 2  # Ended by break, an exception or close(), so part of its work may be missing.
    AMENDS = 4  # Corrects a row that the same writer has stored already.
    WARMUP = 8  # Traced or compiled the model for the first time.
    RETRACE = 16  # Traced or compiled it again.
    AVERAGED = 32  # Ran as one with other steps, and holds an equal part of their time.
    TRACED = 64  # Taken from a profiler's trace.
    PROFILED = 128  # Measured while a profiler ran, which slowed it.
    ESTIMATED = 256  # Its compute was split by the shares of a sample. Only the reader sets this.
    UPDATED = 512  # An optimizer changed the weights.
    RESUMED = 1024  # Another writer stored it than the step before. Only the reader sets this.


MARKS = (Flag.WARMUP, Flag.RETRACE, Flag.PROFILED, Flag.PARTIAL, Flag.AVERAGED)
"""The flags that users see on a step, the most telling first."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def height(table: Table) -> int:
    return len(next(iter(table.values()), ()))


def take(table: Table, rows: NDArray[Any] | slice) -> Table:
    """A column that is one value seen many times stays so, and takes no memory."""
    if isinstance(rows, slice):
        return {name: column[rows] for name, column in table.items()}
    result: Table = {}
    size = None
    for name, column in sorted(table.items(), key=lambda item: not item[1].strides[0]):
        is_constant = size is not None and len(column) and not column.strides[0]
        result[name] = np.broadcast_to(column[0], size or 0) if is_constant else column[rows]
        size = len(result[name])
    return {name: result[name] for name in table}


def concat(tables: Sequence[Table], required: Iterable[str] = ()) -> Table:
    """Stack tables. A column that one of them lacks is NaN in its rows."""
    names = dict.fromkeys([*required, *(name for table in tables for name in table)])
    if len(tables) == 1 and len(names) == len(tables[0]):
        return dict(tables[0])
    result = {name: np.full(sum(map(height, tables)), np.nan) for name in names}
    at = 0
    for table in tables:
        for name, column in table.items():
            result[name][at : at + len(column)] = column
        at += height(table)
    return result


def flagged(steps: Table, flag: Flag) -> NDArray[np.bool_]:
    return (steps["flags"].astype(np.int64) & int(flag)).astype(bool)


def of_mode(steps: Table, mode: str) -> Table:
    """A view of the steps of one mode, from a table that is sorted by mode."""
    index = MODES.index(mode)
    return take(steps, slice(bisect.bisect_left(steps["mode"], index), bisect.bisect_right(steps["mode"], index)))


def phase_order(names: Iterable[str]) -> list[str]:
    """Standard phases in their fixed order, then custom ones by name."""
    unique = set(names)
    return [name for name in STANDARD_PHASES if name in unique] + sorted(unique.difference(STANDARD_PHASES))


def phase_names(steps: Table) -> list[str]:
    return phase_order({key.partition("/")[2] for key in steps} - {"", "total"})


def has_device_clock(steps: Table) -> bool:
    return "device/total" in steps and not np.isnan(steps["device/total"]).all()


def durations(steps: Table, clock: str | None = None) -> Table:
    """``total``, each phase that was measured, and ``other``, on one clock.

    With no clock named, a step is read on the device clock where it has one, else on the host's.
    """
    if clock is not None and clock not in CLOCKS:
        raise ValueError(f"clock must be 'host' or 'device', not {clock!r}")
    missing = np.full(height(steps), np.nan)
    mixed = clock is None and has_device_clock(steps)
    on_host = np.isnan(steps["device/total"]) if mixed else None

    def column(name: str) -> Floats:
        if on_host is None:
            return steps.get(f"{clock or 'host'}/{name}", missing)
        return np.where(on_host, steps.get(f"host/{name}", missing), steps.get(f"device/{name}", missing))

    result = {"total": column("total")}
    other = result["total"].copy()
    for name in phase_names(steps):
        values = column(name)
        measured = ~np.isnan(values)
        if measured.any():
            result[name] = values
            np.subtract(other, values, out=other, where=measured)
    # Durations are whole nanoseconds; rounding removes the noise of the subtraction.
    result["other"] = np.maximum(other.round(9), 0.0) + 0.0
    return result


@dataclass(frozen=True)
class Note:
    """Something that a reader of a run's numbers should know."""

    kind: str
    message: str

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class LoaderTimes:
    """How fast a loader is with no model, in seconds. ``mean`` and ``p95`` leave out the ``first`` batch."""

    first: float
    mean: float
    p95: float
    batches: int

    @property
    def batches_per_second(self) -> float:
        return 1 / self.mean if self.mean else float("inf")

    def __str__(self) -> str:
        return (
            f"first batch {self.first * 1e3:.2f} ms, then {self.mean * 1e3:.2f} ms a batch "
            f"(p95 {self.p95 * 1e3:.2f} ms), {self.batches_per_second:,.1f} batches/s"
        )


@dataclass(frozen=True)
class Op:
    """What one op or kernel took in one phase, summed over the traced steps."""

    phase: str
    kind: str
    """``op`` on the host, or ``kernel`` on a device."""
    name: str
    module: str
    """The layer or module, where the trace names one."""
    count: int
    self_seconds: float | None
    """On the host, less the ops that it called."""
    device_seconds: float | None
    """A kernel's own time, or that of the kernels that an op launched."""


@dataclass(frozen=True)
class Timeline:
    """The longest spans of some traced steps."""

    spans: Table
    """``step``, ``offset_seconds`` from the step's start, ``seconds``, and indexes ``name``, ``lane`` and ``phase``."""
    names: list[str]
    lanes: list[str]
    phases: list[str]


@dataclass(frozen=True)
class Profile:
    """What a trace adds to the steps from ``first`` to ``last``."""

    source: str
    digest: str
    """Tells imported recordings apart. Empty for a trace taken during the run."""
    mode: str
    rank: int
    first: int
    last: int
    steps: int
    """How many steps the ops are summed over."""
    ops: list[Op]
    timeline: Timeline
    remarks: list[str]
    work: dict[str, float]
    """The seconds a step of each phase's ops, and their ``span`` from first to last. It splits ``compute``."""


@dataclass(frozen=True)
class Frame:
    function: str
    file: str
    line: int
    package: str
    """The installed package or standard module that it is part of. Empty for the user's own code."""


_LOOP_RUNNERS = frozenset(
    {"", "accelerate", "keras", "lightning", "lightning_fabric", "pytorch_lightning", "tf_keras", "transformers"}
)


def blame(frames: Sequence[Frame]) -> tuple[Frame | None, Frame | None]:
    """The library function that best names a stack, and the user's innermost frame.

    That is the first one called from the user's code or from the framework that runs the loop: ``torch.save``,
    and not the ``pickle`` below it or the ``fit`` above.
    """
    caller = next((frame for frame in reversed(frames) if not frame.package), None)
    last = max((index for index, frame in enumerate(frames) if frame.package in _LOOP_RUNNERS), default=-1)
    callee = next((frame for frame in frames[last + 1 :] if frame.package != "contextlib"), None)
    if callee is None and last >= 0 and frames[last].package:
        callee = frames[last]
    return callee, caller


@dataclass(frozen=True)
class Stack:
    """Where the training thread was during a slow step: in ``hits`` of the ``samples`` taken from ``time`` on."""

    mode: str
    rank: int
    time: float
    hits: int
    samples: int
    frames: tuple[Frame, ...]
    """The outermost first."""


@dataclass(frozen=True)
class Worker:
    """The process behind a rank."""

    host: str
    world_size: int
    """0 where it is not known."""
    attempt: int
    """How often the launcher had restarted the job."""
    is_closed: bool


@dataclass(frozen=True, eq=False)
class RunData:
    """All that is known of a run."""

    name: str
    ranks: Mapping[int, Table]
    """The steps of each rank, sorted by mode and step. The lowest rank comes first. Columns may be read-only."""
    gaps: Mapping[str, Table]
    timers: Mapping[str, Table]
    pauses: Table
    memory: Table
    stacks: tuple[Stack, ...]
    setting: Mapping[str, Any]
    workers: Mapping[int, Worker]
    loaders: Mapping[str, LoaderTimes]
    """By the mode that they feed."""
    profiles: tuple[Profile, ...]
    notes: tuple[Note, ...]

    @functools.cached_property
    def steps(self) -> Table:
        """All ranks in one table, sorted by mode, rank and step. For several ranks it is a copy."""
        if len(self.ranks) == 1:
            return next(iter(self.ranks.values()))
        return concat([of_mode(table, mode) for mode in MODES for table in self.ranks.values()], STEP_COLUMNS)

    @functools.cached_property
    def has_device_clock(self) -> bool:
        return any(map(has_device_clock, self.ranks.values()))
