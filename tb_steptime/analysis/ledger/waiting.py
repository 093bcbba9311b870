"""The time for which the ranks of a job wait for each other, and the ranks that they wait for.

In a synchronous job every rank's step is equally long: the slow rank has the delay in one phase, and the others wait as
long in another. So the phases of waiting are found first. Then ranks are compared by the rest, their own work.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tb_steptime.analysis import ranks
from tb_steptime.analysis.robust import filled
from tb_steptime.analysis.selection import Selection
from tb_steptime.model import Floats, RunData, Table, height

_NEVER_WAITS = ("data", "transfer")
_LIKELIEST_WAITS = ("communication", "backward", "compute", "other", "optimizer", "forward")
"""Gradients are exchanged in backward, metrics after the update, and the weights of a sharded model in forward."""
_SAMPLED_RANKS = 9
_NOTABLE_SHARE = 0.04
_MOST_ARE_SLOW_SHARE = 0.15
"""If the fastest rank has this much less work than the slowest, the usual rank may be a slow one."""


@dataclass(frozen=True)
class Stragglers:
    ranks: list[int]
    """The slow ranks, the slowest first."""
    phase: str
    excess: Floats
    """In each step, how much longer ``phase`` takes on the slowest rank than on the other ranks."""
    seconds: float
    """How much sooner the job would have ended if these ranks were not slow."""
    slowest_in: float
    """The share of the steps in which ``ranks[0]`` is the slowest rank."""


@dataclass(frozen=True)
class Waiting:
    seconds: Table
    """The job's phases as they would be if no rank waited."""
    waited: float
    """The lowest rank's step time that is not in ``seconds``. The ledger takes its gaps from that rank too."""
    waits_in: tuple[str, ...]
    """The phases in which ranks wait."""
    is_guessed: bool
    """Whether the data equally fits the reverse: the other ranks are slow in the phase taken for their wait."""
    slowest: NDArray[np.intp]
    """In each step, the rank with the most work."""
    lead: Floats
    """In each step, how much more work the slowest rank has than the median rank."""
    uneven_in: str
    """The phase of work in which the ranks differ most."""
    stragglers: Stragglers | None


def find(run: RunData, job: Selection, seconds: Table) -> Waiting:
    """Separate waiting from work. ``seconds`` has the job's mean phases, with 0 for one that did not run."""
    phases, count = [name for name in seconds if name != "total"], height(seconds)
    above, below, means = (np.zeros((len(job.ranks), len(phases))) for _ in range(3))
    longer = 0.0
    for index, (_, at, own) in enumerate(ranks.each_rank(run, job)):
        if index == 0:
            longer = float(own["total"].sum() - job.seconds["total"][at].sum())
        for column, name in enumerate(phases if height(own) else ()):
            off = _phase(own, name) - seconds[name][at]
            over = np.maximum(off, 0.0)
            above[index, column], means[index, column] = (squares := over @ over), off.mean()
            below[index, column] = off @ off - squares
    waits, is_guessed = _waits(phases, above, below)
    work = np.full((len(job.ranks), count), np.nan, np.float32)
    least = {name: seconds[name].copy() for name in waits}
    for index, (_, at, own) in enumerate(ranks.each_rank(run, job)):
        work[index, at] = ranks.own_work(own, waits) if height(own) else ()
        for name in waits if height(own) else ():
            least[name][at] = np.minimum(least[name][at], _phase(own, name))
    work = np.where(np.isnan(work), (seconds["total"] - sum(seconds[name] for name in waits)).astype(np.float32), work)
    top, slowest = work.max(axis=0).astype(np.float64), work.argmax(axis=0)
    lead = top - _lower_median(work[:: -(-len(work) // _SAMPLED_RANKS)])
    own_phases = [at for at, name in enumerate(phases) if name not in waits]
    kept = dict(seconds)
    for name in waits:
        # In a phase that also computes, some rank is fastest by chance. So cap the wait at the slowest rank's lead.
        most = np.inf if name == "communication" else np.maximum(lead, np.append(0.0, lead[:-1]))
        kept[name] = np.maximum(least[name], seconds[name] - most)
    slow, stragglers = _slow(work, slowest, lead, float(seconds["total"].sum())), None
    if slow:
        phase, numbers = phases[max(own_phases, key=lambda at: above[slow[0], at])], [job.ranks[at] for at in slow]
        others, first = _without(run, job, numbers, {phases[at]: seconds[phases[at]] for at in own_phases})
        kept |= others
    waited = max(float(seconds["total"].sum() - sum(kept[name].sum() for name in phases)) + longer, 0.0)
    if slow:
        lost = float((top - np.delete(work, slow, axis=0).max(axis=0)).sum())
        if lost > 2 * waited and slow[0]:  # The ranks do not wait in their steps, and the job ends with its slowest.
            waited = lost
        excess, share = np.maximum(first[phase] - others[phase], 0.0), float((slowest == slow[0]).mean())
        stragglers = Stragglers(numbers, phase, excess, min(lost, waited), share)
    uneven_in = phases[max(own_phases, key=lambda at: above[:, at].sum())]
    return Waiting(kept, waited, waits, is_guessed, np.take(job.ranks, slowest), lead, uneven_in, stragglers)


def _phase(seconds: Table, name: str) -> Floats:
    return filled(seconds[name]) if name in seconds else np.zeros(height(seconds))


def _waits(phases: list[str], above: Floats, below: Floats) -> tuple[tuple[str, ...], bool]:
    """The phases of waiting, and whether that is a guess.

    The arrays have each rank's squared distances above and below the job's mean, by phase. Where the others wait,
    the slow rank is as far below the mean as it is above it in its slow phase.
    """
    waits = [name for name in phases if name == "communication"]
    up, down = np.sqrt(above.max(axis=0)), np.sqrt(below.max(axis=0))
    size = np.maximum(up, down)
    large = [at for at in np.argsort(-size).tolist() if size[at] > size.max() / 3]
    order = {name: at for at, name in enumerate(_LIKELIEST_WAITS)}

    def is_work(at: int) -> tuple[bool, bool, int]:
        """A sort key for how likely a phase is the cause, and not a wait.

        One rank far above all others marks the cause. With two ranks the other is equally far below, so the order of
        ``_LIKELIEST_WAITS`` decides.
        """
        name = phases[at]
        return name in _NEVER_WAITS, name != "communication" and up[at] > 1.3 * down[at], order.get(name, len(order))

    works = [at for at in large if phases[at] != "communication"]
    if not works:
        return tuple(waits), False
    cause = max(works, key=is_work)
    slow = int(above[:, cause].argmax())
    mirrored = [
        at
        for at in works
        if at != cause and phases[at] not in _NEVER_WAITS and below[slow, at] > 4 * above[slow, at] + 1e-18
    ]
    is_guessed = bool(mirrored) and phases[cause] in order and not any(is_work(cause)[:2])
    return (*waits, *(phases[at] for at in mirrored)), is_guessed


def _slow(work: NDArray[np.float32], slowest: NDArray[np.intp], lead: Floats, total: float) -> list[int]:
    """The rows of the ranks that hold up the others for much longer than a usual rank does."""
    blames = np.bincount(slowest, lead, len(work)).astype(np.float64)
    sums = work.sum(axis=1, dtype=np.float64)
    blame, extra = blames - _lower_median(blames), sums - _lower_median(sums)
    worst = int(blame.argmax())
    # A rank that is nearly as slow is never the slowest, but it would be next.
    is_slow = (blame >= blame[worst] / 2) | ((extra >= extra[worst] / 2) & (extra >= _NOTABLE_SHARE * total))
    is_few = is_slow.sum() <= len(work) / 2 and extra[worst] >= blame[worst] / 3
    if not is_few or blame[is_slow].sum() < _NOTABLE_SHARE * total:
        is_slow = (sums >= sums.min() + np.ptp(sums) / 2) & (np.ptp(sums) > _MOST_ARE_SLOW_SHARE * total)
    return sorted(np.flatnonzero(is_slow).tolist(), key=lambda at: -blame[at])


def _without(run: RunData, job: Selection, slow: list[int], means: Table) -> tuple[Table, Table]:
    """These phases' means over the other ranks, and their times on the first of the ``slow`` ones."""
    sums, first = {name: mean * len(job.ranks) for name, mean in means.items()}, {}
    for rank, at, own in ranks.each_rank(run, job, slow):
        for name, mean in means.items():
            values = mean.copy()
            values[at] = _phase(own, name)
            sums[name] -= values
            if rank == slow[0]:
                first[name] = values
    return {name: np.maximum(total, 0.0) / (len(job.ranks) - len(slow)) for name, total in sums.items()}, first


def _lower_median(values: NDArray[np.floating]) -> Floats:
    """The lower of the two middle values, so that with two ranks the faster one counts as usual."""
    middle = (len(values) - 1) // 2
    return np.asarray(np.partition(values, middle, axis=0)[middle], np.float64)
