"""Whether a ratio of step times is more than noise.

Step times are autocorrelated, so a test on single steps finds differences between identical runs. The unit of noise
here is a whole run, or else a tenth of one.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from tb_steptime.analysis import machine
from tb_steptime.analysis.robust import batch_means, logs
from tb_steptime.analysis.selection import Selection
from tb_steptime.model import Floats

Sides = Sequence[Sequence[Selection]]
_Means = dict[str, list[float]]

REPEATS = 3
"""With this many runs on each side, the noise between runs is measured directly."""
RISK = 0.05
_PASSES, _LARGE = {"forward", "backward"}, 0.2
_NOTABLE = 1.03
"""A smaller effect of the machine is not worth a sentence."""
_UNSEEN = 0.05
"""The standard deviation that contention for caches and memory, which the CPU probe misses, gives a CPU-bound run."""
_CPU_BOUND = 0.25
"""A run with at least this sensitivity is CPU-bound. The probe's noise keeps the estimate well below 1."""


@dataclass(frozen=True)
class Verdict:
    verdict: str
    reason: str
    interval: tuple[float, float]
    basis: str
    """Which noise the interval covers."""
    machine: float | None = None
    """The factor of the ratio that the machine's own speed accounts for, where that is known."""


class Judge(Protocol):
    @property
    def fewest_steps(self) -> int:
        """The steady steps that each run needs."""

    def __call__(self, ratio: float, sides: Sides, margin: float, extra_variance: float = 0.0) -> Verdict:
        """``extra_variance`` is noise in the logarithm of ``ratio`` that does not come from the step times."""


@dataclass(frozen=True)
class SeparateRuns:
    """Welch's interval, for runs that were made at any time.

    It covers both the measured ratio and the ratio at one speed of the machine. The second never decides alone, because
    the change under test may itself have slowed the machine, as more loader workers do.
    """

    is_same_machine: bool
    fewest_steps: int = 30

    def __call__(self, ratio: float, sides: Sides, margin: float, extra_variance: float = 0.0) -> Verdict:
        effect = machine.effect(sides) if self.is_same_machine else None
        seconds = effect.corrected if effect else [[run.seconds["total"] for run in side] for side in sides]
        is_repeated = all(len(runs) >= REPEATS for runs in sides)
        means = _phase_means(sides)
        witness = _unchanged_pass(_large_passes(sides, means), effect, margin) if effect and not is_repeated else None
        noises = [_noise(runs, None if witness else effect) for runs in seconds]
        variance = sum(part for part, _ in noises) + extra_variance
        freedom = variance**2 / max(sum(part**2 / count for part, count in noises), 1e-60)
        width = _width(variance, freedom, RISK)
        factor = _machines_part(ratio, sides, means, effect, margin) if effect else None
        corrected = ratio / (factor or 1.0)
        low, _, high = sorted((ratio, corrected, ratio / (witness or 1.0)))
        verdict, reason = _decide(ratio, low, high, width, margin)
        if max(ratio / corrected, corrected / ratio) > _NOTABLE:
            reason += f" The machine itself was {'slower' if ratio > corrected else 'faster'} for the candidate."
            reason += f" Without that, the ratio would be about {corrected:.2f}."
        if verdict in ("faster", "slower") and self.is_same_machine and not is_repeated and _is_uniform(ratio, means):
            reason += f" Every phase became {verdict}, so the machine may be the cause."
        basis = "The interval covers the noise from run to run."
        if not is_repeated:
            basis = "The interval covers the noise within these runs. The noise between runs takes three runs a side."
        return Verdict(verdict, reason, (low / width, high * width), basis, factor)


@dataclass(frozen=True)
class PairedRounds:
    """Student's interval for paired runs: the nth runs of the two sides were made in the same round."""

    risk: float
    """The chance that the interval misses the true ratio."""
    fewest_steps: int = 1

    def __call__(self, ratio: float, sides: Sides, margin: float, extra_variance: float = 0.0) -> Verdict:
        """Ignores ``extra_variance``: every round runs the same steps, so the rounds' spread already has it."""
        before, after = (np.array([run.seconds["total"].mean() for run in side]) for side in sides)
        differences = after / after.mean() - before / before.mean()
        width = _width(float(differences.var(ddof=1)) / len(differences), len(differences) - 1, self.risk)
        basis = f"The interval covers the noise between {len(differences)} rounds of fresh runs, and the early stop."
        return Verdict(*_decide(ratio, ratio, ratio, width, margin), (ratio / width, ratio * width), basis)


def student(risk: float, freedom: float) -> float:
    """Student's t for a two-sided interval, without SciPy.

    With ``t = √freedom · tan θ``, the density of θ goes with ``cos θ ** (freedom - 1)``.
    """
    freedom = min(max(freedom, 1.0), 1e3)
    edges = np.linspace(0, math.pi / 2, 20_001)
    mass = np.append(0, np.cumsum(np.cos((edges[:-1] + edges[1:]) / 2) ** (freedom - 1)))
    return math.sqrt(freedom) * math.tan(np.interp((1 - risk) * mass[-1], mass, edges))


def sampling_variance(sides: machine.Sides) -> float:
    """The variance of the logarithm of the ratio of two sides' means."""
    return sum(_noise(runs)[0] for runs in sides)


def _width(variance: float, freedom: float, risk: float) -> float:
    """The factor from a ratio to each end of its interval."""
    return math.exp(min(student(risk, freedom) * math.sqrt(variance), 50.0))


def _noise(runs: Sequence[Floats], effect: machine.Effect | None = None) -> tuple[float, float]:
    """The variance of the logarithm of a side's mean, and its degrees of freedom."""
    means = np.array([run.mean() for run in runs])
    between = float(np.var(logs(means), ddof=1)) if len(runs) > 1 else 0.0
    if len(runs) >= REPEATS:
        return between / len(runs), len(runs) - 1
    parts = [batch_means(run, machine.PARTS) / max(run.mean(), 1e-12) for run in runs]
    within = float(np.mean([np.var(part, ddof=1) for part in parts])) / machine.PARTS
    if effect:  # A machine's speed drifts, so more steps do not average it out: runs differ as their parts do.
        drift = float(np.mean([np.var(machine.levels(run), ddof=1) for run in runs]))
        within = max(within, drift) + (_UNSEEN * min(effect.sensitivity / _CPU_BOUND, 1.0)) ** 2
    return max(within, between) / len(runs), machine.PARTS - 1


def _decide(ratio: float, least: float, most: float, width: float, margin: float) -> tuple[str, str]:
    """The verdict and its reason. ``least`` and ``most`` bound the measured and the machine-corrected ratio."""
    limit, named = 1 + margin, f"the margin of {margin * 100:g}%"
    if least > max(limit, width):
        return "slower", f"A step takes {ratio - 1:.1%} longer, beyond {named} and the noise."
    if 1 / most > max(limit, width):
        return "faster", f"A step takes {1 - ratio:.1%} less time, beyond {named} and the noise."
    if max(most, 1 / least) * width <= limit:
        return "equivalent", f"Any difference is within {named}."
    return "inconclusive", f"The noise is too large to tell if they differ by more than {margin * 100:g}%."


def _phase_means(sides: Sides) -> _Means:
    """The mean seconds on each side, of the phases that both sides have."""
    names = set.intersection(*({*run.seconds} for side in sides for run in side)) - {"total"}
    means = {
        name: [float(np.mean([np.nan_to_num(run.seconds[name]).mean() for run in side])) for side in sides]
        for name in names
    }
    return {name: both for name, both in means.items() if min(both) > 0}


def _large_passes(sides: Sides, means: _Means) -> list[float]:
    """The ratios of the forward and the backward pass, where they are large and ran on the CPU."""
    if any(run.clock != "host" for side in sides for run in side):
        return []
    least = _LARGE * sides[0][0].seconds["total"].mean()
    passes = (both for name, both in means.items() if name in _PASSES)
    return [after / before for before, after in passes if before > least]


def _unchanged_pass(large_passes: list[float], effect: machine.Effect, margin: float) -> float | None:
    """The ratio of a large forward or backward pass on the CPU that did not change, or None.

    Such a pass shows that the machine's speed did not change either.
    """
    passes = sorted((abs(math.log(each / effect.factor)), each) for each in large_passes)
    return passes[0][1] if passes and passes[0][0] < math.log1p(margin) else None


def _machines_part(ratio: float, sides: Sides, means: _Means, effect: machine.Effect, margin: float) -> float:
    """The factor of the ratio that the machine's speed explains.

    In some processes the CPU probe is slow throughout, although nothing else is. So if the model's passes did not
    follow the probe, the machine explains only the phases that did move its way, each by at most the probe's change.
    """
    change = math.log(effect.factor)
    passes = [after / before for name, (before, after) in means.items() if name in _PASSES]
    if not _large_passes(sides, means) or any(math.log(each) * change >= change**2 / 2 for each in passes):
        return effect.factor
    low, high = sorted((1.0, effect.probe))
    excess = sum(after - after / min(max(after / before, low), high) for before, after in means.values())
    corrected = ratio * (1 - excess / float(np.mean([run.seconds["total"].mean() for run in sides[-1]])))
    # That the sides are equal cannot be shown this way: more work on a faster machine would look the same.
    is_changed = min(ratio, corrected) > 1 + margin or max(ratio, corrected) < 1 / (1 + margin)
    return ratio / corrected if is_changed else effect.factor


def _is_uniform(ratio: float, means: _Means) -> bool:
    """Whether each of several phases changed by at least half as much as the step. Code seldom does that."""
    changes = [math.log(after / before) / math.log(ratio) for before, after in means.values()]
    return len(changes) > 1 and min(changes) >= 0.5
