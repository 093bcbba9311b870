"""Whether a ratio of step times is more than noise.

Step times are autocorrelated, so a test on single steps finds differences between identical runs. The unit of noise
here is a whole run, or else a tenth of one. What is left of the ratio at one speed of the machine must agree with the
ratio itself, and never gives a verdict alone: the change under test may be what slowed the machine, as more workers do.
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
_UNLIKE = 0.12
"""Of what the yardstick misses, the share that a phase misses too: the machine does not slow all quite alike."""
_UNEVEN = 0.5
"""A machine can slow the step by this much more, in logarithms, than it slows the phase that it touches least."""
_T_95 = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 7: 2.365, 10: 2.228, 20: 2.086, 60: 2.0, 10**9: 1.96}
"""Student's t for a two-sided 95% interval. Between these it is close to linear in 1 / degrees of freedom."""


@dataclass(frozen=True)
class Verdict:
    word: str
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
    totals = [[own.seconds["total"] for own in side] for side in sides]
    yardsticks = [[found for own in side if (found := machine.yardstick(own)) is not None] for side in sides]
    if not is_same_machine or list(map(len, yardsticks)) != list(map(len, totals)):
        return _verdict(ratio, None, _width(totals, extra_variance), margin)

    rough = machine.effect(totals, yardsticks)
    unseen = machine.unseen(rough.unrest, rough.wander, rough.sensitivity)

    def by(effect: machine.Effect, missed: float) -> Verdict:
        # Repeats show by themselves what the gauge misses.
        doubt = extra_variance + sum(missed**2 / len(side) for side in sides if len(side) < _REPEATS)
        return _verdict(ratio, effect.factor, _width(effect.evened, doubt + effect.shift**2 * effect.variance), margin)

    verdict = by(rough, unseen)
    if verdict.word == "inconclusive":
        # The phase that moved most like the yardstick is the one that the code left alone. If the code changed all
        # phases alike there is none, so this can show a change but never the lack of one.
        effects = [machine.effect(totals, own) for own in machine.phase_gauges(sides, yardsticks, rough.sensitivity)]
        closest = min(effects, key=lambda own: abs(math.log(own.factor / rough.factor)), default=None)
        if closest and abs(math.log(closest.factor / rough.factor)) < 3 * unseen:
            closer = by(closest, _UNLIKE * unseen)
            verdict = closer if closer.word in ("faster", "slower") else verdict
    return verdict if _are_repeated(sides) else _unless_all_alike(verdict, ratio, sides, margin)


def _unless_all_alike(verdict: Verdict, ratio: float, sides: Sequence[Sequence[Selection]], margin: float) -> Verdict:
    """A neighbour that takes only cache or bandwidth hardly shows in the yardstick, but does in each phase."""
    if verdict.word not in ("faster", "slower"):
        return verdict
    common = math.log(machine.common_factor(sides))
    rest = abs(math.log(ratio)) - abs(common)
    if common * (ratio - 1) <= 0 or rest > max(math.log1p(margin), _UNEVEN * abs(common)):
        return verdict
    reason = (
        f"Every phase became {'slower' if ratio > 1 else 'faster'}, and nearly alike, as when the machine's own speed"
        " changes. Run repeats in turns."
    )
    interval = min(verdict.interval[0], 1.0), max(verdict.interval[1], 1.0)
    return Verdict("inconclusive", reason, interval, verdict.machine)


def _width(sides: machine.Sides, doubt: float) -> float:
    """The factor from a ratio to each end of Welch's interval. ``doubt`` is a further variance of its logarithm."""
    noises = [_noise(runs) for runs in sides]
    variance = sum(own for own, _ in noises) + doubt
    freedom = variance**2 / max(sum(own**2 / count for own, count in noises), 1e-60) if variance > 1e-30 else 1.0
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
    """The interval is that of the ratio at one speed, stretched to hold the ratio itself."""
    own = ratio / (by_machine or 1.0)
    low, high = min(own / width, ratio), max(own * width, ratio)
    limit, named = 1 + margin, f"the margin of {margin * 100:g}%"
    if min(ratio, own) > limit and low > 1:
        word, reason = "slower", f"A step takes {ratio - 1:.1%} longer, beyond {named} and the noise."
    elif max(ratio, own) < 1 / limit and high < 1:
        word, reason = "faster", f"A step takes {1 - ratio:.1%} less time, beyond {named} and the noise."
    elif low >= 1 / limit and high <= limit:
        word, reason = "equivalent", f"Any difference is within {named}."
    else:
        word, reason = "inconclusive", f"The noise is too large to tell if they differ by more than {margin * 100:g}%."
    if by_machine and abs(math.log(by_machine)) > machine.NOTABLE:
        reason += f" The machine itself was {'slower' if by_machine > 1 else 'faster'} for the candidate."
        reason += f" At one speed, the ratio would be about {own:.2f}."
    reason += " Run more steps, or repeats in turns." * (word == "inconclusive")
    return Verdict(word, reason, (low, high), by_machine)
