"""Finds where a series of step times became higher: at once, or bit by bit."""

from dataclasses import dataclass

import numpy as np

from tb_steptime.analysis import machine
from tb_steptime.analysis.robust import batch_means, logs
from tb_steptime.model import Floats

NOTABLE_RATIO = 1.15
_BATCHES = 40
_SURE = 4.5
"""The least t statistic. It is high because the best of many starting points is taken."""


@dataclass(frozen=True)
class Rise:
    is_jump: bool
    row: int
    early: slice
    late: slice
    """The rows that stand for before and after."""


@dataclass(frozen=True, order=True)
class Fit:
    wander: float
    """The standard deviation of what it leaves."""
    is_jump: bool
    start: int
    """The batch."""
    height: float
    """The logarithm of the ratio."""
    sureness: float
    sensitivity: float
    """To the gauge."""

    def rise_in(self, totals: Floats) -> Rise | None:
        """None if it is small, or may be noise."""
        if np.exp(self.height) < NOTABLE_RATIO or self.sureness < _SURE:
            return None
        width, row = len(totals) // _batches(totals), self.start * len(totals) // _batches(totals)
        if self.is_jump:
            row = max(row - 2 * width, 0) + _break_in(logs(totals[max(row - 2 * width, 0) : row + 2 * width]))
        return Rise(self.is_jump, row, slice(max(row, 2 * width)), slice(row if self.is_jump else -2 * width, None))


def best_fit(totals: Floats, gauge: Floats | None = None) -> Fit:
    """Of a jump or a ramp from any batch on, beside what a gauge of the machine's speed explains."""
    batches = _batches(totals)
    levels, at = logs(batch_means(totals, batches)), np.arange(batches)
    beside = None if gauge is None else batch_means(gauge, batches)
    shapes = [(True, start, (at >= start).astype(np.float64)) for start in range(2, batches - 2)]
    shapes += [(False, start, np.maximum(at - start, 0) / (batches - 1 - start)) for start in range(batches - 4)]
    return min(_fit(levels, beside, *shape) for shape in shapes)


def _batches(totals: Floats) -> int:
    return min(_BATCHES, len(totals) // 5)


def _fit(levels: Floats, gauge: Floats | None, is_jump: bool, start: int, shape: Floats) -> Fit:
    """The t statistic allows for the noise's autocorrelation, and for the doubt in the sensitivity."""
    x, y = shape - shape.mean(), levels - levels.mean()
    squares, sensitivity, doubt = float(x @ x), 0.0, 0.0
    if gauge is not None:
        z = gauge - gauge.mean()
        shift = float(x @ z) / squares
        sensitivity, variance = machine.sensitivity(y - float(x @ y) / squares * x, z - shift * x)
        y, doubt = y - sensitivity * z, shift**2 * variance
    height = float(x @ y) / squares
    rest = y - height * x
    error = float(rest @ rest)
    memory = min(max(float(rest[1:] @ rest[:-1]) / max(error, 1e-18), 0.0), 0.9)
    noise = error / (len(x) - 2) / squares * (1 + memory) / (1 - memory) + doubt
    return Fit((error / len(x)) ** 0.5, is_jump, start, height, height / max(noise, 1e-18) ** 0.5, sensitivity)


def _break_in(values: Floats) -> int:
    """Where a higher level most likely begins."""
    before = np.arange(1, len(values))
    return int((np.cumsum(values - values.mean())[:-1] / np.sqrt(before * (len(values) - before))).argmin()) + 1
