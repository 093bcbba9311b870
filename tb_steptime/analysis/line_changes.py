"""Which lines of code take more or less of a step after a change."""

import functools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple

import numpy as np

from tb_steptime.analysis.cache import RunCache
from tb_steptime.analysis.causes import causes
from tb_steptime.analysis.selection import select
from tb_steptime.model import AFTER_TRAINING, START_UP, RunData, durations, height

_MAX_CHANGES = 20
_STANDARD_ERRORS = 3.0
_LEAST_OF_STEP = 0.02
_LEAST_OF_LINE = 0.2
"""A line must change by this share of its own time, because a machine's speed moves every line by some percent."""
_LEAST_OF_LINE_IN_GAP = 0.6
"""The same threshold for gaps. It is higher because their time per step depends on the number of epochs."""

_tallies = RunCache(2)


@dataclass(frozen=True)
class LineChange:
    phase: str
    is_gap: bool
    function: str
    file: str
    line: int
    """The line number in the candidate, or in the baseline if the candidate lacks the line."""
    call: str
    callback: str
    baseline: float
    candidate: float
    change: float
    """The change in seconds a step, on the host clock."""


class _Phase(NamedTuple):
    name: str
    is_gap: bool


class _Site(NamedTuple):
    """Identifies a call without its line number, which an edit elsewhere in the file would change."""

    function: str
    file: str
    call: str
    callback: str


@dataclass
class _Tally:
    """One phase of one run. All times are seconds a step."""

    seconds: float = 0.0
    samples: int = 0
    lines: dict[_Site, dict[int, float]] = field(default_factory=dict)
    unlisted: float = 0.0
    """The most that a line which is not among ``lines`` can have taken."""


class _Estimate(NamedTuple):
    seconds: float
    variance: float
    at_most: float


def line_changes(
    baseline: Sequence[RunData], candidate: Sequence[RunData], mode: str, warmup: int | None
) -> tuple[list[LineChange], str]:
    """The lines that changed by more than the noise, the largest change first; and if there are none, why."""
    sides = [
        [tally for run in runs if (tally := _tallies.get(_tally, run, mode, warmup, _script(candidate)))]
        for runs in (baseline, candidate)
    ]
    if not any(sides):
        return [], "Neither side has stack samples, so lines cannot be compared."
    if not all(sides):
        return [], f"The {'candidate' if sides[0] else 'baseline'} has no stack samples, so lines cannot be compared."
    step = max(
        float(np.mean([sum(each.seconds for phase, each in run.items() if not phase.is_gap) for run in side]))
        for side in sides
    )
    found: list[LineChange] = []
    for phase in sorted({phase for side in sides for run in side for phase in run}):
        before, after = ([run.get(phase, _Tally()) for run in side] for side in sides)
        found += _changes(phase, before, after, _LEAST_OF_STEP * step)
    found.sort(key=lambda line: -abs(line.change))
    return found[:_MAX_CHANGES], "" if found else "No line changed by more than the noise of sampling."


def _script(runs: Sequence[RunData]) -> str:
    return str(runs[0].setting.get("script", "")) if runs else ""


def _tally(run: RunData, mode: str, warmup: int | None, script: str) -> dict[_Phase, _Tally]:
    """The time per step of each phase and its lines. Empty if the steady steps have no samples.

    The lines of the run's script get the name ``script``, because a fix is often tried in a copy of the file.
    """
    own = _script([run])
    steady = select(run, mode, warmup=warmup).steady()
    steps = height(steady.steps)
    sampled = causes(run, steady).phases if steps else []
    if not any(phase.samples for phase in sampled if not phase.is_gap):
        return {}
    found = {}
    for name, values in durations(steady.steps, "host").items():
        if name != "total":
            seconds = float(np.nansum(values)) / steps
            found[_Phase(name, False)] = _Tally(seconds, unlisted=seconds)
    for phase in (phase for phase in sampled if phase.name not in (START_UP, AFTER_TRAINING)):
        tally = found[_Phase(phase.name, phase.is_gap)] = _Tally(phase.seconds / steps, phase.samples)
        listed = [line.seconds / steps for line in phase.lines]
        tally.unlisted = max(min([tally.seconds - sum(listed), *listed]), 0.0)
        for line, seconds in zip(phase.lines, listed, strict=True):
            is_script = script not in ("", own) and PurePath(line.file).name == PurePath(own).name
            file = script if is_script else line.file
            numbers = tally.lines.setdefault(_Site(line.function, file, line.call, line.callback), {})
            numbers[line.line] = numbers.get(line.line, 0.0) + seconds
    return found


def _changes(phase: _Phase, before: list[_Tally], after: list[_Tally], least: float) -> Iterator[LineChange]:
    for site in sorted({site for tally in (*before, *after) for site in tally.lines}):
        for old, new in _pairs(_means(before, site), _means(after, site), least):
            was, now = _estimate(before, site, old), _estimate(after, site, new)
            small, large = sorted((was, now))
            needed = max(
                least,
                large.seconds * (_LEAST_OF_LINE_IN_GAP if phase.is_gap else _LEAST_OF_LINE),
                _STANDARD_ERRORS * math.sqrt(was.variance + now.variance),
            )
            if large.seconds - small.at_most > needed:
                place = site.function, site.file, new or old or 0, site.call, site.callback
                change = now.seconds - was.seconds
                yield LineChange(phase.name, phase.is_gap, *place, was.seconds, now.seconds, change)


def _means(side: list[_Tally], site: _Site) -> dict[int, float]:
    """The mean seconds per step of each of the site's lines, by line number."""
    runs = [tally.lines.get(site, {}) for tally in side]
    numbers = sorted({number for run in runs for number in run})
    return {number: sum(run.get(number, 0.0) for run in runs) / len(runs) for number in numbers}


def _pairs(before: dict[int, float], after: dict[int, float], least: float) -> list[tuple[int | None, int | None]]:
    """Which of a site's lines are the same on both sides. None stands for a line that a side lacks.

    If the lines that matter have the same numbers, nothing moved. Otherwise an edit kept their order, and the pairing
    that leaves the least change is taken, so that a line which only moved is never reported.
    """
    notable = [{number for number, seconds in side.items() if seconds > least} for side in (before, after)]
    if notable[0] == notable[1]:
        return [(number, number) for number in sorted(notable[0])]
    old, new = list(before), list(after)

    @functools.cache
    def best(i: int, j: int) -> tuple[float, list[tuple[int | None, int | None]]]:
        """The least change among ``old[i:]`` and ``new[j:]``, and its pairs."""
        moves: list[tuple[float, int | None, int | None]] = []
        if i < len(old) and j < len(new):
            moves.append((abs(before[old[i]] - after[new[j]]), old[i], new[j]))
        if i < len(old):
            moves.append((before[old[i]], old[i], None))
        if j < len(new):
            moves.append((after[new[j]], None, new[j]))
        options = []
        for change, first, second in moves:
            rest, pairs = best(i + (first is not None), j + (second is not None))
            options.append((change + rest, [(first, second), *pairs]))
        return min(options, key=lambda option: option[0], default=(0.0, []))

    return best(0, 0)[1]


def _estimate(side: list[_Tally], site: _Site, number: int | None) -> _Estimate:
    """A line's mean over a side's runs. The noise is that of sampling, or that from run to run if it is larger."""
    means, variances, bounds = [], [], []
    for tally in side:
        seconds = 0.0 if number is None else tally.lines.get(site, {}).get(number, 0.0)
        # The Agresti-Coull estimate keeps the variance above 0 for a line with all of a few samples, or none.
        share = min((tally.samples * seconds / (tally.seconds or 1.0) + 2) / (tally.samples + 4), 1.0)
        means.append(seconds)
        variances.append(tally.seconds**2 * share * (1 - share) / max(tally.samples, 1))
        bounds.append(seconds or tally.unlisted)
    between = float(np.var(means, ddof=1)) if len(side) > 1 else 0.0
    return _Estimate(float(np.mean(means)), max(float(np.mean(variances)), between) / len(side), float(np.mean(bounds)))
