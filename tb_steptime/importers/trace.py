"""What an analyser makes of a trace: steps, and the ops and timeline behind them."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from tb_steptime.importers.events import Events, Ints, Mask
from tb_steptime.importers.spans import PHASES, Spans
from tb_steptime.model import MODES, OTHER_OPS, Flag, Floats, Op, Profile, Table, Timeline, flagged

MAX_OPS = 200
"""Ops kept for each phase and kind. As many again are summed over their layers, and the rest make one row."""
_TIMELINE_SPANS_A_STEP = 400
_TIMELINE_SPANS = 20_000
_MAX_NAME = 300


@dataclass
class Windows:
    """The steps of a trace on the host clock."""

    start: Ints
    end: Ints
    numbers: Ints | None
    """The step numbers, or None if the trace has none."""
    how: str = ""
    """How the steps were inferred, if there were no markers."""

    def __len__(self) -> int:
        return len(self.start)

    def index_of(self, times: Ints) -> Ints:
        return Spans(self.start, self.end).index_of(times)

    def count(self, times: Ints) -> Ints:
        """How many of the times fall in each step."""
        return np.bincount(self.index_of(times) + 1, minlength=len(self) + 1)[1:]

    def only(self, kept: Mask) -> "Windows":
        return Windows(self.start[kept], self.end[kept], None if self.numbers is None else self.numbers[kept], self.how)


def one_span(events: Events) -> Windows:
    how = "It has no step markers and nothing in it repeats, so it is shown as one span."
    return Windows(events.start[:1], events.end.max(keepdims=True) + 1, None, how)


@dataclass
class Work:
    """Timed things for the op table and the timeline, with a row of ``events`` for each."""

    rows: Ints
    phase: Ints
    step: Ints
    """The index of the step, or -1."""
    is_kernel: bool
    self_time: Ints | None = None
    device_time: Any = None
    module: Ints | None = None
    """Each row's layer or module, as an index into the events' texts."""
    name: Ints | None = None
    """Each row's name, as an index into the events' texts. None to use the event's name."""


@dataclass
class Trace:
    kind: str
    steps: Table
    has_numbers: bool
    ops: list[Op]
    timeline: Timeline
    rank: int | None = None
    setting: dict[str, Any] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    """Notes for the user on how to read this trace's numbers."""
    warnings: list[str] = field(default_factory=list)
    """What was wrong with the file."""
    work: dict[str, float] = field(default_factory=dict)
    """For splitting ``compute``: the mean seconds a step of each phase's ops, and their ``span`` from first to last."""

    def renumber(self, firsts: Mapping[int, float]) -> None:
        """Each mode counts its own steps, on from its entry in ``firsts``."""
        old, modes = self.steps["step"], self.steps["mode"].astype(np.intp)
        new = np.zeros(len(old))
        for mode in np.unique(modes).tolist():
            new[modes == mode] = firsts.get(mode, 0) + np.arange((modes == mode).sum())
        order = np.argsort(old, kind="stable")
        self.timeline.spans["step"] = new[order[np.searchsorted(old[order], self.timeline.spans["step"])]]
        self.steps["step"] = new

    def digest(self) -> str:
        """A hash that identifies the recording, however its file was packed or named."""
        content = hashlib.sha256(str(self.rank).encode())
        for name in ("start", "host/total"):
            content.update(self.steps[name].tobytes())
        return content.hexdigest()[:32]

    def profile(self, source: str, rank: int, traced: range | None = None) -> Profile:
        """What is stored beside the steps. ``traced`` are the training steps, for a trace taken during a run."""
        whole = ~flagged(self.steps, Flag.PARTIAL)
        mode = MODES[int(np.bincount(self.steps["mode"].astype(np.intp)).argmax())]
        numbers = self.steps["step"][self.steps["mode"] == MODES.index(mode)]
        first, last, count = int(numbers.min()), int(numbers.max()), int(whole.sum()) or len(whole)
        work = self.work
        if traced is not None:
            # Several steps that ran as one have one marker.
            work = {name: seconds * count / len(traced) for name, seconds in work.items()}
            mode, first, last, count = "train", traced[0], traced[-1], len(traced)
        return Profile(source, "", mode, rank, first, last, count, self.ops, self.timeline, self.remarks, work)


def steps_table(
    events: Events, windows: Windows, modes: list[str], partial: Mask, clocks: dict[str, tuple[Any, dict[int, Floats]]]
) -> Table:
    """``clocks`` gives each clock's totals in nanoseconds, and its phases in seconds."""
    unknown = np.full(len(windows), np.nan)
    table: Table = {
        "mode": np.array([MODES.index(mode) for mode in modes], np.float64),
        "step": np.arange(len(windows), dtype=np.float64) if windows.numbers is None else windows.numbers * 1.0,
        "flags": np.where(partial, Flag.TRACED | Flag.PARTIAL, Flag.TRACED) * 1.0,
        "start": np.clip(events.origin + windows.start / 1e9, 0, 2e10),
        "epoch": unknown,
        "samples": unknown,
    }
    for clock, (total, phases) in clocks.items():
        table[f"{clock}/total"] = total / 1e9
        table |= {f"{clock}/{PHASES[p]}": np.where(np.isnan(total), np.nan, spent) for p, spent in phases.items()}
    return table


def op_table(events: Events, works: list[Work]) -> list[Op]:
    ops = []
    size = len(events.texts)
    for work in works:
        kept = work.step >= 0
        names = (events.label("name")[work.rows] if work.name is None else work.name)[kept].astype(np.int64)
        modules = 0 if work.module is None else work.module[kept]
        keys, group = np.unique((names * size + modules) * len(PHASES) + work.phase[kept], return_inverse=True)
        sums = np.column_stack(
            [np.bincount(group, minlength=len(keys))]
            + [
                np.full(len(keys), np.nan) if times is None else np.bincount(group, times[kept], len(keys)) / 1e9
                for times in (work.self_time, work.device_time)
            ]
        )
        by_phase: dict[int, dict[tuple[str, str], Floats]] = {}
        for key, row in zip(keys.tolist(), sums, strict=True):
            name, module = (events.texts[code][:_MAX_NAME] for code in divmod(key // len(PHASES), size))
            totals = by_phase.setdefault(key % len(PHASES), {})
            totals[name, module] = totals.get((name, module), 0) + row
        for phase, rows in by_phase.items():
            rows = _folded(rows, MAX_OPS, lambda name: (name, "(other layers)"))
            for (name, module), row in _folded(rows, 2 * MAX_OPS, lambda _: (OTHER_OPS, "")).items():
                count, *seconds = (None if value != value else round(value, 9) for value in row.tolist())
                ops.append(
                    Op(PHASES[phase], "kernel" if work.is_kernel else "op", name, module, int(count or 0), *seconds)
                )
    return ops


def _folded(
    rows: dict[tuple[str, str], Floats], keep: int, fold: Callable[[str], tuple[str, str]]
) -> dict[tuple[str, str], Floats]:
    """Keep the longest rows, and sum the rest under coarser names."""
    ranked = sorted(rows.items(), key=lambda item: -float(np.nansum(item[1][1:])))
    result = dict(ranked[:keep])
    for (name, module), row in ranked[keep:]:
        key = fold(name) if module or fold(name)[0] != name else (name, module)
        result[key] = result.get(key, 0) + row
    return result


def timeline(events: Events, windows: Windows, numbers: Floats, works: list[Work]) -> Timeline:
    """The longest spans of each step, on the lanes on which they ran."""
    rows, phase, step = (np.concatenate([getattr(work, name) for work in works]) for name in ("rows", "phase", "step"))
    name = np.concatenate([events.label("name")[work.rows] if work.name is None else work.name for work in works])
    length = events.end[rows] - events.start[rows]
    order = np.lexsort((-length, step))
    place = np.arange(len(order)) - np.searchsorted(step[order], step[order])
    room = max(1, min(_TIMELINE_SPANS_A_STEP, _TIMELINE_SPANS // max(len(windows), 1)))
    kept = np.sort(order[(place < room) & (step[order] >= 0)][:_TIMELINE_SPANS])
    names, name_index = np.unique(name[kept], return_inverse=True)
    lanes, lane_index = np.unique(events.thread[rows[kept]], return_inverse=True)
    columns = {
        "step": numbers[step[kept]],
        "offset_seconds": (events.start[rows[kept]] - windows.start[step[kept]]) / 1e9,
        "seconds": length[kept] / 1e9,
        "lane": lane_index * 1.0,
        "name": name_index * 1.0,
        "phase": phase[kept] * 1.0,
    }
    lane_names = [" ".join(events.threads[lane]).strip()[:_MAX_NAME] for lane in lanes.tolist()]
    return Timeline(columns, [events.texts[code][:_MAX_NAME] for code in names.tolist()], lane_names, list(PHASES))
