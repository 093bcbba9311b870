"""Separates changes in the machine's speed from changes in the code.

A *speed proxy* is a series with one value for each step: the logarithm of a duration that follows the machine's speed.
The CPU probe, a fixed piece of work that the writer times between steps, is one proxy. No code change affects it, but
it misses contention for caches and memory. A large phase is a far better proxy, if the code change left that phase
alone.

The model is that a step takes ``exp(speed_proxy * sensitivity)`` times as long. The sensitivity is about 1 for work on
the training thread, and 0 for waiting on a disk or a device.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tb_steptime.analysis.robust import STALL_FACTOR, STALL_SECONDS, batch_means, logs, typical
from tb_steptime.analysis.selection import Selection
from tb_steptime.model import CPU_PROBE, Floats, height

Sides = Sequence[Sequence[Floats]]
"""A series for each run of each side of a comparison."""

NOTABLE = 0.03
"""The smallest effect of the machine, as a logarithm, that is reported or corrected further."""
_BATCHES = 10
_FEWEST_READINGS = 3
_INTERRUPTED = 2.5
"""A probe reading above this multiple of the lower quartile was interrupted. Sharing a core slows it less."""
_PRIOR, _PRIOR_VARIANCE = 0.8, 0.4**2
"""The prior of the sensitivity. It decides the estimate when the machine's speed hardly varied."""
_MOST_SENSITIVE = 1.3
_CPU_BOUND = 0.4
"""Steps with at least this sensitivity count as fully CPU-bound."""
_LARGE_PHASE = 0.2
_WORST_NEIGHBOUR = 3.0
"""The most that a busy machine was seen to slow identical runs."""
_RESIDUAL_FLOOR, _DRIFT_WEIGHT = 0.05, 1.5
"""Terms of ``residual_sd``, fitted to identical runs of PyTorch, TensorFlow and JAX on a shared machine."""


@dataclass(frozen=True)
class Effect:
    """How much of the difference between two sides a speed proxy explains."""

    shift: float
    """The change in the proxy's mean, from the first side to the second."""
    sensitivity: float
    variance: float
    """The variance of the estimated sensitivity."""
    speed_sd: float
    """The standard deviation of the part of log step time that the proxy explains."""
    drift_sd: float
    """The standard deviation of the part of the log batch means that the proxy does not explain."""
    corrected: Sides
    """The step times as they would have been if the machine's speed had been constant."""
    factor: float
    """The factor of the sides' ratio that the proxy explains."""


def cpu_probe(selection: Selection) -> Floats | None:
    """The CPU probe as a speed proxy, interpolated to every step. None if there are too few readings."""
    readings = selection.steps.get(CPU_PROBE, np.zeros(0))
    rows = np.flatnonzero(readings > 0)
    if len(rows) < _FEWEST_READINGS:
        return None
    rows = rows[readings[rows] <= _INTERRUPTED * np.percentile(readings[rows], 25)]
    speed_proxy: Floats = np.interp(np.arange(height(selection.steps)), rows, logs(readings[rows]))
    return speed_proxy


def residual_sd(speed_sd: float, drift_sd: float, sensitivity: float) -> float:
    """The standard deviation of the error in a run's log mean step that remains after the CPU probe's correction.

    More steps do not average this error away. It grows with the variation in speed that the probe does see, and has a
    floor for any CPU-bound work. Work on other cores follows the probe only loosely, so for CPU-bound steps the
    unexplained drift counts as the machine's too.
    """
    return math.hypot(
        speed_sd, _RESIDUAL_FLOOR * sensitivity, _DRIFT_WEIGHT * drift_sd * min(sensitivity / _CPU_BOUND, 1.0)
    )


def phase_proxies(sides: Sequence[Sequence[Selection]], cpu_probes: Sides, step_sensitivity: float) -> list[Sides]:
    """A speed proxy for each phase that is large in every run, and follows the CPU probe about as the step does."""
    runs = [run for side in sides for run in side]
    found: list[Sides] = []
    for name in runs[0].seconds:
        if name != "total" and all(_is_large(run, name) for run in runs):
            seconds = [[run.seconds[name] for run in side] for side in sides]
            if effect(seconds, cpu_probes).sensitivity > step_sensitivity / 2:
                found.append([[_smoothed(run) for run in side] for side in seconds])
    return found


def common_factor(sides: Sequence[Sequence[Selection]]) -> float:
    """The smallest factor by which any phase changed, or 1 if the phases did not all change in one direction.

    A code change nearly always leaves some phase alone, if only ``other``. A slower machine slows all of them.
    """

    def level(side: Sequence[Selection], name: str) -> float:
        seconds = np.nan_to_num(np.concatenate([run.seconds.get(name, np.zeros(1)) for run in side]))
        return float(np.minimum(seconds, np.percentile(seconds, 98)).mean())  # One pause can double a tiny phase.

    levels = [[level(side, name) for side in sides] for name in sides[0][0].seconds if name != "total"]
    factors = [last / first for first, last in levels if first > 0 and last > 0]
    if len(factors) < 3 or min(factors) <= 1 <= max(factors):
        return 1.0
    return min(max(min(factors, key=lambda factor: abs(math.log(factor))), 1 / _WORST_NEIGHBOUR), _WORST_NEIGHBOUR)


def _is_large(selection: Selection, name: str) -> bool:
    seconds = selection.seconds.get(name)
    return seconds is not None and bool(seconds.sum() > _LARGE_PHASE * selection.seconds["total"].sum())


def _smoothed(seconds: Floats) -> Floats:
    """Log means over a few steps each, so that one slow step moves the proxy as much as it moves the run's mean."""
    count = min(4 * _BATCHES, max(len(seconds) // 5, 1))
    return np.repeat(logs(batch_means(seconds, count)), np.diff(np.arange(count + 1) * len(seconds) // count))


def effect(seconds: Sides, speed_proxies: Sides) -> Effect:
    steps = [logs(np.concatenate([batch_means(_without_stalls(run), _BATCHES) for run in side])) for side in seconds]
    levels = [np.concatenate([batch_means(run, _BATCHES) for run in side]) for side in speed_proxies]
    y, x = (np.concatenate([side - side.mean() for side in series]) for series in (steps, levels))
    power, variance = sensitivity(y, x)
    every = np.concatenate([run for side in speed_proxies for run in side])
    corrected = [
        [run * np.exp(-power * (speed_proxy - every.mean())) for run, speed_proxy in zip(*side, strict=True)]
        for side in zip(seconds, speed_proxies, strict=True)
    ]
    shift = float(levels[-1].mean() - levels[0].mean())
    speed_sd, drift_sd = power * float(every.std()), float((y - power * x).std())
    return Effect(shift, power, variance, speed_sd, drift_sd, corrected, _ratio(seconds) / _ratio(corrected))


def _without_stalls(seconds: Floats) -> Floats:
    """Cap the stalls. The code causes them, and they would swamp the machine's effect in the regression."""
    usual = typical(seconds)
    return np.minimum(seconds, max(STALL_FACTOR * usual, usual + STALL_SECONDS))


def _ratio(sides: Sides) -> float:
    first, last = (max(float(np.mean([run.mean() for run in side])), math.ulp(1.0)) for side in (sides[0], sides[-1]))
    return last / first


def sensitivity(steps: Floats, speed_proxy: Floats) -> tuple[float, float]:
    """The estimated sensitivity and its variance, by Bayesian regression. Both inputs are centred log batch means."""
    squares, products = float(speed_proxy @ speed_proxy), float(speed_proxy @ steps)
    error = float(steps @ steps) - (products**2 / squares if squares > 1e-18 else 0.0)
    noise = max(error / max(len(steps) - 3, 1), 1e-12)
    variance = 1 / (squares / noise + 1 / _PRIOR_VARIANCE)
    return min(max((products / noise + _PRIOR / _PRIOR_VARIANCE) * variance, 0.0), _MOST_SENSITIVE), variance
