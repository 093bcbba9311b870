"""Whether a ratio of step times is more than noise.

Step times are autocorrelated, so a test on single steps finds differences between identical runs. The unit of noise
here is a whole run, or else a tenth of one.

A verdict must hold both for the measured ratio and for the ratio corrected for the machine's speed. The corrected ratio
never decides alone, because the change under test may itself have slowed the machine, as more loader workers do.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tb_steptime.analysis import machine
from tb_steptime.analysis.robust import batch_means, logs
from tb_steptime.analysis.selection import Selection
from tb_steptime.model import Floats

_BATCHES = 10
_REPEATS = 3
_PHASE_PROXY_RESIDUAL = 0.12
"""With a phase as the speed proxy, this share of the CPU probe's residual error remains: phases slow unequally."""
_MAX_UNEVENNESS = 0.5
"""A busy machine can slow the step more than its least affected phase, by up to this share of that phase's log
change."""
_T_95 = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 7: 2.365, 10: 2.228, 20: 2.086, 60: 2.0, 10**9: 1.96}
"""Student's t for a two-sided 95% interval, by degrees of freedom. It is interpolated in 1 / degrees of freedom."""


@dataclass(frozen=True)
class Verdict:
    verdict: str
    reason: str
    interval: tuple[float, float]
    machine: float | None
    """The factor of the ratio that the machine's own speed accounts for, where that is known."""


def _are_repeated(sides: Sequence[Sequence[Selection]]) -> bool:
    return all(len(runs) >= _REPEATS for runs in sides)


def basis(sides: Sequence[Sequence[Selection]]) -> str:
    if _are_repeated(sides):
        return "The interval covers the noise from run to run."
    return (
        "The interval covers only the noise within these runs. With three runs a side it covers that between runs too."
    )


def judge(
    ratio: float,
    sides: Sequence[Sequence[Selection]],
    margin: float,
    is_same_machine: bool,
    extra_variance: float = 0.0,
) -> Verdict:
    """``extra_variance`` is noise in the logarithm of ``ratio`` that does not come from the step times."""
    totals = [[run.seconds["total"] for run in side] for side in sides]
    cpu_probes = [[found for run in side if (found := machine.cpu_probe(run)) is not None] for side in sides]
    if not is_same_machine or list(map(len, cpu_probes)) != list(map(len, totals)):
        return _verdict(ratio, None, _width(totals, extra_variance), margin)

    by_probe = machine.effect(totals, cpu_probes)
    residual_sd = machine.residual_sd(by_probe.speed_sd, by_probe.drift_sd, by_probe.sensitivity)

    def by(effect: machine.Effect, missed: float) -> Verdict:
        # With enough repeats, the variance between runs already includes what the proxy misses.
        variance = extra_variance + sum(missed**2 / len(side) for side in sides if len(side) < _REPEATS)
        return _verdict(
            ratio, effect.factor, _width(effect.corrected, variance + effect.shift**2 * effect.variance), margin
        )

    result = by(by_probe, residual_sd)
    if result.verdict == "inconclusive":
        # Try a large phase as a more precise proxy: the one that moved most like the CPU probe, which the code change
        # probably left alone. If the code changed all phases equally, that proxy hides the change. So its result may
        # be "faster" or "slower", but never "equivalent".
        effects = [
            machine.effect(totals, proxies)
            for proxies in machine.phase_proxies(sides, cpu_probes, by_probe.sensitivity)
        ]
        closest = min(effects, key=lambda effect: abs(math.log(effect.factor / by_probe.factor)), default=None)
        if closest and abs(math.log(closest.factor / by_probe.factor)) < 3 * residual_sd:
            closer = by(closest, _PHASE_PROXY_RESIDUAL * residual_sd)
            result = closer if closer.verdict in ("faster", "slower") else result
    return result if _are_repeated(sides) else _unless_all_alike(result, ratio, sides, margin)


def _unless_all_alike(result: Verdict, ratio: float, sides: Sequence[Sequence[Selection]], margin: float) -> Verdict:
    """Withdraw a verdict if every phase changed by about the same factor.

    That is what another job looks like when it competes only for cache or memory bandwidth, which the CPU probe misses.
    """
    if result.verdict not in ("faster", "slower"):
        return result
    common = math.log(machine.common_factor(sides))
    rest = abs(math.log(ratio)) - abs(common)
    if common * (ratio - 1) <= 0 or rest > max(math.log1p(margin), _MAX_UNEVENNESS * abs(common)):
        return result
    reason = (
        f"Every phase became {'slower' if ratio > 1 else 'faster'}, and nearly alike, as when the machine's own speed"
        " changes. Run repeats in turns."
    )
    interval = min(result.interval[0], 1.0), max(result.interval[1], 1.0)
    return Verdict("inconclusive", reason, interval, result.machine)


def _width(sides: machine.Sides, extra_variance: float) -> float:
    """The factor from a ratio to each end of Welch's interval. ``extra_variance`` adds to the log ratio's variance."""
    noises = [_noise(runs) for runs in sides]
    variance = sum(part for part, _ in noises) + extra_variance
    freedom = variance**2 / max(sum(part**2 / count for part, count in noises), 1e-60) if variance > 1e-30 else 1.0
    t = float(np.interp(1 / freedom, [1 / key for key in reversed(_T_95)], list(reversed(_T_95.values()))))
    return math.exp(min(t * math.sqrt(variance), 50.0))


def sampling_variance(sides: machine.Sides) -> float:
    """The variance of the logarithm of the ratio of two sides' means."""
    return sum(_noise(runs)[0] for runs in sides)


def _noise(runs: Sequence[Floats]) -> tuple[float, float]:
    """The variance of the logarithm of a side's mean, and its degrees of freedom."""
    means = np.array([run.mean() for run in runs])
    between = float(np.var(logs(means), ddof=1)) / len(runs) if len(runs) > 1 else 0.0
    if len(runs) >= _REPEATS:
        return between, len(runs) - 1
    within = [np.var(batch_means(run, _BATCHES) / max(run.mean(), 1e-12), ddof=1) / _BATCHES for run in runs]
    return max(float(np.mean(within)) / len(runs), between), _BATCHES - 1


def _verdict(ratio: float, by_machine: float | None, width: float, margin: float) -> Verdict:
    """The interval surrounds the ratio corrected for the machine's speed, and is widened to include the measured
    ratio."""
    corrected = ratio / (by_machine or 1.0)
    low, high = min(corrected / width, ratio), max(corrected * width, ratio)
    limit, named = 1 + margin, f"the margin of {margin * 100:g}%"
    if min(ratio, corrected) > limit and low > 1:
        verdict, reason = "slower", f"A step takes {ratio - 1:.1%} longer, beyond {named} and the noise."
    elif max(ratio, corrected) < 1 / limit and high < 1:
        verdict, reason = "faster", f"A step takes {1 - ratio:.1%} less time, beyond {named} and the noise."
    elif low >= 1 / limit and high <= limit:
        verdict, reason = "equivalent", f"Any difference is within {named}."
    else:
        verdict, reason = (
            "inconclusive",
            f"The noise is too large to tell if they differ by more than {margin * 100:g}%.",
        )
    if by_machine and abs(math.log(by_machine)) > machine.NOTABLE:
        reason += f" The machine itself was {'slower' if by_machine > 1 else 'faster'} for the candidate."
        reason += f" At one speed, the ratio would be about {corrected:.2f}."
    if verdict == "inconclusive":
        reason += " Run more steps, or repeats in turns."
    return Verdict(verdict, reason, (low, high), by_machine)
