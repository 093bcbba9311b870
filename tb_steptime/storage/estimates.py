"""Splits ``compute`` by the shares that profiler samples found. The files keep only what was measured."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_steptime.model import MODES, Flag, Profile, Table, flagged, height


def split_compute(steps: Table, profiles: Sequence[Profile]) -> Table:
    """A step goes by the latest sample before it, or else by the next. A warm-up step starts a new program."""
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
        covered = -np.inf
        for sample, following in zip(own, [*(sample.first for sample in own[1:]), np.inf], strict=True):
            program = int(np.searchsorted(warmups, sample.first, "right"))
            first, covered = max(warmups[program - 1], covered), min(warmups[program], following)
            chosen = rows[slice(*np.searchsorted(numbers, [first, covered]))]
            chosen = chosen[(steps["flags"][chosen].astype(np.int64) & Flag.TRACED) == 0]
            for clock, on_clock in (("device", on_device[chosen]), ("host", ~on_device[chosen])):
                if f"{clock}/compute" in steps:
                    _split(steps, clock, chosen[on_clock & (steps[f"{clock}/compute"][chosen] > 0)], sample.work)
    return steps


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
