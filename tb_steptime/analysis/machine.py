"""How much of a change in step time is the machine's own.

A *gauge* is a series of logarithms, one for each step, that follows the machine's speed. The yardstick that the writer
times beside the steps is one. It cannot be changed by the code, but it misses what neighbours do to caches and memory.
A large phase is a far better one, if the code has not changed that phase.

A step takes ``exp(gauge * sensitivity)`` times as long. The sensitivity is about 1 for work on the training thread,
and 0 for waiting on a disk or a device.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tb_steptime.analysis.robust import STALL_FACTOR, STALL_SECONDS, batch_means, logs, typical
from tb_steptime.analysis.selection import Selection
from tb_steptime.model import YARDSTICK, Floats, height

Sides = Sequence[Sequence[Floats]]
"""A series for each run of each side of a comparison."""

NOTABLE = 0.03
"""The least effect of the machine that is worth a word, or a second look."""
_BATCHES = 10
_FEWEST_READINGS = 3
_INTERRUPTED = 2.5
"""A reading of this many times the quick ones was interrupted. A shared core costs less."""
_PRIOR, _PRIOR_VARIANCE = 0.8, 0.4**2
"""The sensitivity where the steps do not tell it."""
_MOST_SENSITIVE = 1.3
_SENSITIVE = 0.4
"""From this sensitivity on, it is surely work on the processor."""
_LARGE_PHASE = 0.2
_WORST_NEIGHBOUR = 3.0
"""The most that a busy machine was seen to slow identical runs."""
_UNSEEN_FLOOR, _WANDER = 0.05, 1.5
"""Both are fitted to identical runs of PyTorch, TensorFlow and JAX on a shared machine."""


@dataclass(frozen=True)
class Effect:
    """What a gauge says of two sides."""

    shift: float
    """Of the gauge, from the first side to the second."""
    sensitivity: float
    variance: float
    """The sensitivity's."""
    unrest: float
    """The standard deviation of the logarithm of a step that the gauge accounts for."""
    wander: float
    """The same of what it leaves of the batch means."""
    evened: Sides
    """The steps as they would have been at one speed."""
    factor: float
    """The part of the sides' ratio that the gauge accounts for."""


def yardstick(selection: Selection) -> Floats | None:
    """None if it was not measured."""
    readings = selection.steps.get(YARDSTICK, np.zeros(0))
    rows = np.flatnonzero(readings > 0)
    if len(rows) < _FEWEST_READINGS:
        return None
    rows = rows[readings[rows] <= _INTERRUPTED * np.percentile(readings[rows], 25)]
    gauge: Floats = np.interp(np.arange(height(selection.steps)), rows, logs(readings[rows]))
    return gauge


def unseen(unrest: float, wander: float, sensitivity: float) -> float:
    """The standard deviation of what the yardstick misses of a run's mean. More steps do not average it away.

    It grows with the unrest that the yardstick does show, and any work on the processor has some. Work on other cores
    follows the yardstick only loosely, so there the wander that is left is the machine's too.
    """
    return math.hypot(unrest, _UNSEEN_FLOOR * sensitivity, _WANDER * wander * min(sensitivity / _SENSITIVE, 1.0))


def phase_gauges(sides: Sequence[Sequence[Selection]], yardsticks: Sides, of_step: float) -> list[Sides]:
    """Of the phases that are large in every run and step, and about as sensitive to the yardstick as the step."""
    runs = [own for side in sides for own in side]
    found: list[Sides] = []
    for name in runs[0].seconds:
        if name != "total" and all(_is_large(own, name) for own in runs):
            seconds = [[own.seconds[name] for own in side] for side in sides]
            if effect(seconds, yardsticks).sensitivity > of_step / 2:
                found.append([[_smoothed(run) for run in side] for side in seconds])
    return found


def common_factor(sides: Sequence[Sequence[Selection]]) -> float:
    """The factor by which every phase changed at the least, or 1 if they did not all go one way.

    A change in the code nearly always leaves some phase alone, if only ``other``. The machine leaves none alone.
    """

    def level(side: Sequence[Selection], name: str) -> float:
        seconds = np.nan_to_num(np.concatenate([own.seconds.get(name, np.zeros(1)) for own in side]))
        return float(np.minimum(seconds, np.percentile(seconds, 98)).mean())  # One pause can double a tiny phase.

    levels = [[level(side, name) for side in sides] for name in sides[0][0].seconds if name != "total"]
    factors = [last / first for first, last in levels if first > 0 and last > 0]
    if len(factors) < 3 or min(factors) <= 1 <= max(factors):
        return 1.0
    return min(max(min(factors, key=lambda own: abs(math.log(own))), 1 / _WORST_NEIGHBOUR), _WORST_NEIGHBOUR)


def _is_large(selection: Selection, name: str) -> bool:
    seconds = selection.seconds.get(name)
    return seconds is not None and bool(seconds.sum() > _LARGE_PHASE * selection.seconds["total"].sum())


def _smoothed(seconds: Floats) -> Floats:
    """Means over a few steps, so that a slow step moves the gauge as much as it moves the mean."""
    count = min(4 * _BATCHES, max(len(seconds) // 5, 1))
    return np.repeat(logs(batch_means(seconds, count)), np.diff(np.arange(count + 1) * len(seconds) // count))


def effect(seconds: Sides, gauges: Sides) -> Effect:
    steps = [logs(np.concatenate([batch_means(_without_stalls(run), _BATCHES) for run in side])) for side in seconds]
    levels = [np.concatenate([batch_means(run, _BATCHES) for run in side]) for side in gauges]
    y, x = (np.concatenate([side - side.mean() for side in own]) for own in (steps, levels))
    power, variance = sensitivity(y, x)
    every = np.concatenate([run for side in gauges for run in side])
    evened = [
        [run * np.exp(-power * (gauge - every.mean())) for run, gauge in zip(*side, strict=True)]
        for side in zip(seconds, gauges, strict=True)
    ]
    shift = float(levels[-1].mean() - levels[0].mean())
    unrest, wander = power * float(every.std()), float((y - power * x).std())
    return Effect(shift, power, variance, unrest, wander, evened, _ratio(seconds) / _ratio(evened))


def _without_stalls(seconds: Floats) -> Floats:
    """They are the code's doing, and would drown what the machine does."""
    usual = typical(seconds)
    return np.minimum(seconds, max(STALL_FACTOR * usual, usual + STALL_SECONDS))


def _ratio(sides: Sides) -> float:
    first, last = (max(float(np.mean([run.mean() for run in side])), math.ulp(1.0)) for side in (sides[0], sides[-1]))
    return last / first


def sensitivity(steps: Floats, gauge: Floats) -> tuple[float, float]:
    """Its estimate and variance, from batch means that have had their own mean taken off."""
    squares, products = float(gauge @ gauge), float(gauge @ steps)
    error = float(steps @ steps) - (products**2 / squares if squares > 1e-18 else 0.0)
    noise = max(error / max(len(steps) - 3, 1), 1e-12)
    variance = 1 / (squares / noise + 1 / _PRIOR_VARIANCE)
    return min(max((products / noise + _PRIOR / _PRIOR_VARIANCE) * variance, 0.0), _MOST_SENSITIVE), variance
