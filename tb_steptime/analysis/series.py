"""Phases over steps, reduced to as many buckets as a chart can show."""

from dataclasses import dataclass

import numpy as np

from tb_steptime.analysis.selection import Selection
from tb_steptime.model import Floats

MAX_BUCKETS = 400


@dataclass(frozen=True)
class PhaseSeries:
    name: str
    means: list[float | None]
    """None where the phase was not measured."""


@dataclass(frozen=True)
class Series:
    """A value for each bucket of steps. A stretch with no steps has no bucket."""

    first: list[int]
    last: list[int]
    total: list[float]
    longest: list[float]
    """The longest step of each bucket, so that a mean never hides a spike."""
    longest_step: list[int]
    since: list[float]
    """When each bucket began, in seconds from the run's first step. ``until`` is when it ended."""
    until: list[float]
    phases: list[PhaseSeries]
    """The phases' means add up to ``total``."""


def series(selection: Selection, buckets: int = MAX_BUCKETS, origin: float = 0.0) -> Series:
    step, total = selection.steps["step"], selection.seconds["total"]
    if not len(step):
        return Series([], [], [], [], [], [], [], [])
    width = -(-(step[-1] - step[0] + 1) // buckets)
    starts = np.unique(np.searchsorted(step, step[0] + width * np.arange(buckets)))
    starts = starts[starts < len(step)]
    counts = np.diff(starts, append=len(step))

    def means(values: Floats) -> list[float | None]:
        sums = np.add.reduceat(values, starts)
        if np.isnan(sums).any():
            is_measured = ~np.isnan(values)
            sums = np.add.reduceat(np.where(is_measured, values, 0.0), starts)
            sums[~np.logical_or.reduceat(is_measured, starts)] = np.nan
        return [None if mean != mean else mean for mean in (sums / counts).round(9).tolist()]

    longest = [first + int(total[first : first + count].argmax()) for first, count in zip(starts, counts, strict=True)]
    sums = np.add.reduceat(total, starts)
    # log_step() stores when it was called, so its steps may seem to overlap. Each bucket gets room for its own time.
    since, until = selection.steps["start"][starts] - origin, np.zeros(len(starts))
    for index in range(len(starts)):
        since[index] = max(since[index], until[index - 1] if index else 0.0)
        until[index] = since[index] + sums[index]
    return Series(
        first=step[starts].astype(np.int64).tolist(),
        last=step[starts + counts - 1].astype(np.int64).tolist(),
        total=(sums / counts).round(9).tolist(),
        longest=total[longest].tolist(),
        longest_step=step[longest].astype(np.int64).tolist(),
        since=since.round(6).tolist(),
        until=until.round(6).tolist(),
        phases=[PhaseSeries(name, means(values)) for name, values in selection.seconds.items() if name != "total"],
    )
