"""Splits ``compute`` by the shares that profiler samples found. The files keep only what was measured."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_steptime.model import MODES, Flag, Profile, Table, flagged, height

_POOLED = 5
"""On a busy processor, the share of the forward pass in single samples of one program ranged from 15 to 50%."""


def split_compute(steps: Table, profiles: Sequence[Profile]) -> Table:
    """A step goes by the samples around the latest before it. A warm-up step starts a new program."""
    samples = sorted((p for p in profiles if not p.digest and p.work.get("backward")), key=lambda p: p.first)
    if not samples:
        return steps
    steps = {name: column.copy() if "/" in name or name == "flags" else column for name, column in steps.items()}
    # On the host, a step that also has a device clock only queued its work.
    on_device = ~np.isnan(steps["device/total"]) if "device/total" in steps else np.zeros(height(steps), np.bool_)
    for mode, rank in {(sample.mode, sample.rank) for sample in samples}:
        rows = np.flatnonzero((steps["mode"] == MODES.index(mode)) & (steps["rank"] == rank))
        numbers = steps["step"][rows]
        warmups = np.concatenate([[-np.inf], numbers[flagged(steps, Flag.WARMUP)[rows]], [np.inf]])
        own = [sample for sample in samples if (sample.mode, sample.rank) == (mode, rank)]
        programs = np.searchsorted(warmups, [sample.first for sample in own], "right")
        covered = -np.inf
        for index, following in enumerate([*(sample.first for sample in own[1:]), np.inf]):
            program = programs[index]
            begin, end = np.searchsorted(programs, [program, program + 1])
            begin = max(begin, min(index - _POOLED // 2, end - _POOLED))
            work = _pooled([sample.work for sample in own[begin : min(begin + _POOLED, end)]])
            first, covered = max(warmups[program - 1], covered), min(warmups[program], following)
            chosen = rows[slice(*np.searchsorted(numbers, [first, covered]))]
            chosen = chosen[(steps["flags"][chosen].astype(np.int64) & Flag.TRACED) == 0]
            for clock, on_clock in (("device", on_device[chosen]), ("host", ~on_device[chosen])):
                if f"{clock}/compute" in steps:
                    _split(steps, clock, chosen[on_clock & (steps[f"{clock}/compute"][chosen] > 0)], work)
    return steps


def _pooled(works: Sequence[Mapping[str, float]]) -> Mapping[str, float]:
    """The median span, divided by the median shares."""
    works = [work for work in works if work.get("span", 0.0) > 0]
    if not works:
        return {}
    phases = {phase for work in works for phase in work} - {"span"}
    shares = {phase: median(work.get(phase, 0.0) / work["span"] for work in works) for phase in phases}
    explained = median(sum(work.get(phase, 0.0) for phase in phases) / work["span"] for work in works)
    span = median(work["span"] for work in works)
    return {phase: span * explained * share / sum(shares.values()) for phase, share in shares.items()} | {"span": span}


def _split(steps: Table, clock: str, rows: NDArray[Any], work: Mapping[str, float]) -> None:
    compute, span = steps[f"{clock}/compute"], work.get("span", 0.0)
    if not len(rows) or not span:
        return
    # What a typical step takes beyond the ops' own span is the cost of launching them. It stays in compute.
    working = np.maximum(compute[rows] - max(float(np.median(compute[rows])) - span, 0.0), 0.0)
    for phase in sorted(work.keys() - {"span"}):
        part = np.minimum(np.floor(working * work[phase] / span * 1e9) / 1e9, compute[rows])
        if f"{clock}/{phase}" not in steps:
            steps[f"{clock}/{phase}"] = np.full(len(compute), np.nan)
        column = steps[f"{clock}/{phase}"]
        column[rows] = np.nan_to_num(column[rows]) + part
        compute[rows] = (compute[rows] - part).round(9)
    steps["flags"][rows] += Flag.ESTIMATED
