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
    phases: list[PhaseSeries]
    """Their means add up to ``total``."""


def series(selection: Selection, buckets: int = MAX_BUCKETS) -> Series:
    order = np.argsort(selection.steps["step"], kind="stable")  # Ranks are pooled.
    step = selection.steps["step"][order].astype(np.int64)
    if not len(step):
        return Series([], [], [], [], [])
    width = -(-(step[-1] - step[0] + 1) // buckets)
    starts = np.flatnonzero(np.diff((step - step[0]) // width, prepend=-1))
    counts = np.diff(starts, append=len(step))

    def means(values: Floats) -> list[float | None]:
        measured = ~np.isnan(values)
        sums = np.add.reduceat(np.where(measured, values, 0.0), starts)
        pairs = zip((sums / counts).round(9).tolist(), np.logical_or.reduceat(measured, starts), strict=True)
        return [mean if known else None for mean, known in pairs]

    total = selection.seconds["total"][order]
    return Series(
        first=step[starts].tolist(),
        last=step[starts + counts - 1].tolist(),
        total=(np.add.reduceat(total, starts) / counts).round(9).tolist(),
        longest=np.maximum.reduceat(total, starts).tolist(),
        phases=[PhaseSeries(name, means(own[order])) for name, own in selection.seconds.items() if name != "total"],
    )
