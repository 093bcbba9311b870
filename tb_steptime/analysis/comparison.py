"""Whether a change made a run faster.

Step times are autocorrelated, so a test on single steps finds differences between identical runs. The unit of noise
here is a whole run, or else a tenth of one.
"""

import dataclasses
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tb_steptime.analysis import wall_time
from tb_steptime.analysis.robust import batch_means, logs
from tb_steptime.analysis.selection import Selection, select
from tb_steptime.model import Floats, RunData, counted, height, phase_order

BATCHES = 10
FEWEST_STEPS = 30
_T_95 = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 7: 2.365, 10: 2.228, 20: 2.086, 60: 2.0, 10**9: 1.96}
"""Student's t for a two-sided 95% interval. Between these it is close to linear in 1 / degrees of freedom."""


@dataclass(frozen=True)
class Side:
    name: str
    runs: int
    steps: int
    """The steady ones, of all runs."""
    clock: str
    mean: float | None
    median: float | None
    p95: float | None
    samples_per_step: float | None
    samples_per_second: float | None
    epoch_seconds: float | None


@dataclass(frozen=True)
class PhaseChange:
    name: str
    baseline: float | None
    candidate: float | None
    change: float | None
    """Seconds a step. None if a side did not measure it."""


@dataclass(frozen=True)
class PerSample:
    verdict: str
    ratio: float
    """Of the time for a sample, candidate over baseline."""
    interval: tuple[float, float]


@dataclass(frozen=True)
class SettingChange:
    key: str
    baseline: Any
    candidate: Any


@dataclass(frozen=True)
class Comparison:
    """What ``compare`` returns."""

    verdict: str
    """``faster``, ``slower``, ``equivalent`` or ``inconclusive``."""
    ratio: float | None
    """The candidate's mean step time over the baseline's."""
    interval: tuple[float, float] | None
    """The ratio's 95% interval."""
    margin: float
    reason: str
    basis: str
    """Which noise the interval covers."""
    mode: str
    baseline: Side
    candidate: Side
    phases: list[PhaseChange]
    """The largest change first."""
    per_sample: PerSample | None
    """Only where the batch sizes differ."""
    settings: list[SettingChange]

    def to_dict(self) -> dict[str, Any]:
        return dataclasses.asdict(self)


def compare(
    baseline: tuple[str, Sequence[RunData]],
    candidate: tuple[str, Sequence[RunData]],
    mode: str,
    clock: str | None,
    margin: float,
    warmup: int | None,
) -> Comparison:
    chosen = [[select(run, mode, clock, warmup=warmup) for run in runs] for _, runs in (baseline, candidate)]
    steady = [[own.steady() for own in side] for side in chosen]
    before, after = (_side(*given, side) for given, side in zip((baseline, candidate), steady, strict=True))
    ratio = after.mean / before.mean if before.mean and after.mean else None
    verdict, interval, per_sample, basis = "inconclusive", None, None, ""
    fewest, short = min(
        (
            0 if warmup and height(own.steps) <= warmup else height(own.steady().steps),
            name if run.name == "." else run.name,
        )
        for (name, runs), side in zip((baseline, candidate), chosen, strict=True)
        for run, own in zip(runs, side, strict=True)
    )
    if fewest < FEWEST_STEPS:
        reason = f"After warm-up, {short} has {counted(fewest, f'{mode} step')}, and a verdict needs {FEWEST_STEPS}."
    elif ratio is None:
        reason = "The steps of one side took no time."
    else:
        interval, basis = _interval(ratio, [[own.seconds["total"] for own in side] for side in steady])
        verdict, reason = _verdict(ratio, interval, margin)
        sizes = before.samples_per_step, after.samples_per_step
        if sizes[0] and sizes[1] and abs(sizes[1] / sizes[0] - 1) > 0.02:
            scale = sizes[0] / sizes[1]
            bounds = (interval[0] * scale, interval[1] * scale)
            per_sample = PerSample(_verdict(ratio * scale, bounds, margin)[0], ratio * scale, bounds)
    settings = _settings(baseline[1], candidate[1])
    return Comparison(
        verdict, ratio, interval, margin, reason, basis, mode, before, after, _phases(steady), per_sample, settings
    )


def _side(name: str, runs: Sequence[RunData], selections: Sequence[Selection]) -> Side:
    """Each run counts alike, however long it is."""
    filled = [own for own in selections if height(own.steps)]
    if not filled:
        return Side(name, len(runs), 0, "host", None, None, None, None, None, None)
    totals = np.concatenate([own.seconds["total"] for own in filled])
    mean = float(np.mean([own.seconds["total"].mean() for own in filled]))
    median, p95 = np.percentile(totals, [50, 95]).tolist()
    samples = np.concatenate([own.steps["samples"] for own in filled])
    size = None if np.isnan(samples).all() else float(np.nanmean(samples))
    epochs = [seconds for run in runs if (seconds := wall_time.usual_epoch(run)) is not None]
    rate, epoch = size / mean if size and mean else None, float(np.mean(epochs)) if epochs else None
    return Side(name, len(runs), len(totals), filled[0].clock, mean, median, p95, size, rate, epoch)


def _interval(ratio: float, sides: list[list[Floats]]) -> tuple[tuple[float, float], str]:
    """Welch's, on a logarithmic scale."""
    noises = [_noise(runs) for runs in sides]
    variance = sum(own for own, _ in noises)
    freedom = variance**2 / sum(own**2 / count for own, count in noises) if variance > 1e-30 else 1.0
    t = float(np.interp(1 / freedom, [1 / key for key in reversed(_T_95)], list(reversed(_T_95.values()))))
    width = math.exp(min(t * math.sqrt(variance), 50.0))
    if all(len(runs) >= 3 for runs in sides):
        return (ratio / width, ratio * width), "The interval covers the noise from run to run."
    return (ratio / width, ratio * width), (
        "The interval covers only the noise within these runs. With three runs a side it covers that between runs too."
    )


def _noise(runs: list[Floats]) -> tuple[float, float]:
    """The variance of the logarithm of a side's mean, and its degrees of freedom."""
    means = np.array([run.mean() for run in runs])
    between = float(np.var(logs(means), ddof=1)) / len(runs) if len(runs) > 1 else 0.0
    if len(runs) >= 3:
        return between, len(runs) - 1
    within = [np.var(batch_means(run, BATCHES) / max(run.mean(), 1e-12), ddof=1) / BATCHES for run in runs]
    return max(float(np.mean(within)) / len(runs), between), BATCHES - 1


def _verdict(ratio: float, interval: tuple[float, float], margin: float) -> tuple[str, str]:
    low, high = interval
    beyond = f"beyond the margin of {margin * 100:g}% and the noise"
    if ratio > 1 + margin and low > 1:
        return "slower", f"A step takes {ratio - 1:.1%} longer, {beyond}."
    if ratio < 1 / (1 + margin) and high < 1:
        return (
            "faster",
            f"A step takes {1 - ratio:.1%} less time, {beyond}.",
        )
    if low >= 1 / (1 + margin) and high <= 1 + margin:
        return "equivalent", f"Any difference is within the margin of {margin * 100:g}%."
    return "inconclusive", (
        f"The noise is too large to tell if they differ by more than {margin * 100:g}%. Run more steps, or repeats."
    )


def _phases(sides: list[list[Selection]]) -> list[PhaseChange]:
    def per_step(selections: list[Selection], name: str) -> float | None:
        filled = [own.seconds for own in selections if height(own.steps)]
        if all(name not in seconds or np.isnan(seconds[name]).all() for seconds in filled):
            return None
        return float(np.mean([np.nansum(seconds.get(name, 0.0)) / height(seconds) for seconds in filled]))

    names = {name for side in sides for own in side for name in own.seconds} - {"total", "other"}
    changes = []
    for name in [*phase_order(names), "other"]:
        before, after = (per_step(side, name) for side in sides)
        if before is not None or after is not None:
            changes.append(
                PhaseChange(name, before, after, None if before is None or after is None else after - before)
            )
    return sorted(changes, key=lambda own: -abs((own.candidate or 0.0) - (own.baseline or 0.0)))


def _settings(baseline: Sequence[RunData], candidate: Sequence[RunData]) -> list[SettingChange]:
    """A value that varies among a side's repeats, such as the seed, is no difference between the sides."""
    changes = []
    for key in sorted({key for run in (*baseline, *candidate) for key in run.setting}):
        before, after = ([run.setting.get(key) for run in side] for side in (baseline, candidate))
        if before[0] != after[0] and all(own == side[0] for side in (before, after) for own in side):
            changes.append(SettingChange(key, before[0], after[0]))
    return changes
