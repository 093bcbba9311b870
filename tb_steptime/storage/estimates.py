"""Splits ``compute`` by the shares that profiler samples found. The files keep only what was measured."""

from collections.abc import Sequence

import numpy as np

from tb_steptime.model import MODES, Flag, Profile, Table, flagged, height


def split_compute(steps: Table, profiles: Sequence[Profile]) -> None:
    """Each step goes by the latest sample before it, or else by the first."""
    samples = sorted((p for p in profiles if not p.digest and p.work.get("backward")), key=lambda p: p.first)
    if not samples:
        return
    # On the host, a step that also has a device clock only queued its work.
    on_device = ~np.isnan(steps["device/total"]) if "device/total" in steps else np.zeros(height(steps), np.bool_)
    for mode, rank in {(sample.mode, sample.rank) for sample in samples}:
        own = [sample for sample in samples if (sample.mode, sample.rank) == (mode, rank)]
        nearest = np.maximum(np.searchsorted([sample.first for sample in own], steps["step"], "right") - 1, 0)
        chosen = (steps["mode"] == MODES.index(mode)) & (steps["rank"] == rank) & ~flagged(steps, Flag.TRACED)
        for clock, on_clock in (("device", on_device), ("host", ~on_device)):
            if f"{clock}/compute" in steps:
                rows = np.flatnonzero(chosen & on_clock & (steps[f"{clock}/compute"] > 0))
                _split(steps, clock, rows, own, nearest[rows])


def _split(steps: Table, clock: str, rows: np.ndarray, samples: list[Profile], sample_of: np.ndarray) -> None:
    if not len(rows):
        return
    compute = steps[f"{clock}/compute"]
    span = np.array([max(sample.work.get("span", 0.0), 1e-9) for sample in samples])
    # What a typical step takes beyond the ops' own span is the cost of launching them. It stays in compute.
    launch = max(float(np.median(compute[rows] - span[sample_of])), 0.0)
    working = np.maximum(compute[rows] - launch, 0.0)
    for phase in sorted({name for sample in samples for name in sample.work} - {"span"}):
        shares = np.array([sample.work.get(phase, 0.0) for sample in samples]) / span
        part = np.minimum(np.floor(working * shares[sample_of] * 1e9) / 1e9, compute[rows])
        column = steps.setdefault(f"{clock}/{phase}", np.full(len(compute), np.nan))
        column[rows] = np.nan_to_num(column[rows]) + part
        compute[rows] = (compute[rows] - part).round(9)
    steps["flags"][rows] += Flag.ESTIMATED
