"""The rank that the others wait for.

In a synchronous job every rank's step is equally long, and the fast ranks show the delay as waiting. So ranks are
compared by their own work: the step less the phases in which they may wait.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_steptime.analysis import ranks
from tb_steptime.analysis.findings import advice
from tb_steptime.analysis.findings.case import Case, Finding, gain
from tb_steptime.analysis.formatting import duration
from tb_steptime.model import height

NOTABLE_SHARE = 0.10
_NOTABLE_IMBALANCE = 0.20
_MAX_CELLS = 4_000_000
"""Of a longer job, each step's slowest rank is looked for in a random sample of the steps."""


def find(case: Case) -> Iterator[Finding]:
    job = case.steady
    if len(job.ranks) < 2:
        return
    means = np.full((len(job.ranks), len(case.phases)), np.nan)
    for index, (_, _, seconds) in enumerate(ranks.each_rank(case.run, job)):
        if count := height(seconds):
            means[index] = [np.nansum(seconds.get(name, 0.0)) / count for name in case.phases]
    present = np.flatnonzero(~np.isnan(means[:, 0]))
    if len(present) < 2:
        return
    means, numbers = means[present], [job.ranks[index] for index in present]
    waits = _waits(case, means)
    is_own = np.array([name not in waits for name in case.phases])
    work = _work(case, waits)[present]
    work = work[:, ~np.isnan(work).any(axis=0)]
    if work.shape[1] < 3:
        return
    step = max(case.total / case.count, float(work.max(axis=0).mean()))
    usual = _lower_median(work)
    excess = work.mean(axis=1) - _lower_median(work.mean(axis=1))
    worst = int(excess.argmax())
    lead = work[worst] - np.delete(work, worst, axis=0).mean(axis=0)
    is_steadily_slow = excess[worst] >= NOTABLE_SHARE * step and lead.mean() > 3 * lead.std() / np.sqrt(len(lead))
    if is_steadily_slow:
        slow = excess >= max(NOTABLE_SHARE * step, excess[worst] / 2)
        lost = float((work.max(axis=0) - np.maximum(work[~slow].max(axis=0), usual)).mean())
        over = np.where(is_own, means[worst] - _lower_median(means), -np.inf)
        phase, rank = case.phases[int(over.argmax())], numbers[worst]
        host = case.run.workers[rank].host if rank in case.run.workers else None
        others = [numbers[index] for index in np.flatnonzero(slow) if index != worst]
        evidence = (
            f"Rank {rank}{f' on {host}' if host else ''} spends {duration(float(over.max()))} more in {phase} "
            f"than a usual rank, and is the slowest in {(work.argmax(axis=0) == worst).mean():.0%} of the steps. "
            f"{f'Also slow: {ranks.listed(others)}. ' if others else ''}"
            f"Waiting costs the job {duration(lost)} of each {duration(step)} step."
        )
        share = lost / step
        title = f"Rank {rank} holds up the others"
        if share >= NOTABLE_SHARE / 2:
            case.explain(phase, float(over.max()) * slow.mean() * case.count)
            case.explain("communication", lost * (1 - slow.mean()) * case.count)
            yield Finding(
                "straggler",
                title,
                evidence,
                advice.straggler(phase),
                gain(share),
                share=share,
                phase=phase,
                rank=rank,
                host=host,
            )
            return
    lost = float((work.max(axis=0) - work.mean(axis=0)).mean())
    most = np.bincount(work.argmax(axis=0)).max() / work.shape[1]
    if (share := lost / step) >= _NOTABLE_IMBALANCE:
        case.explain("communication", lost * case.count)
        yield Finding(
            "imbalance",
            "The ranks take turns at being slow",
            f"No one rank is to blame: none is the slowest in more than {most:.0%} of the steps. "
            f"Waiting for each step's slowest costs {duration(lost)} of each {duration(step)} step.",
            advice.IMBALANCE,
            gain(share),
            share=share,
        )


def _waits(case: Case, means: NDArray[Any]) -> tuple[str, ...]:
    """Where ``communication`` was not measured, the wait is in a phase after the slow one.

    That is usually backward, or forward if buffers are broadcast there. The earliest that differ are the cause.
    """
    usual = ranks.usual_waits(case.steady)
    if usual == ("communication",):
        return usual
    rest = [name for name in case.phases if name not in ("data", "transfer", "forward", *usual)]
    choices = [(*usual, "forward", *rest), (*usual, "forward"), usual, (*usual, *rest)]
    works = [means[:, [name not in choice for name in case.phases]].sum(axis=1) for choice in choices]
    leads = [float(work.max() - _lower_median(work)) for work in works]
    if max(leads) < NOTABLE_SHARE * case.total / case.count:
        return usual
    return next(choice for choice, lead in zip(choices, leads, strict=True) if lead >= 0.8 * max(leads))


def _work(case: Case, waits: tuple[str, ...]) -> NDArray[np.float32]:
    """A row for each rank, and a column for each step."""
    job = case.steady
    wanted = max(_MAX_CELLS // len(job.ranks), 100)
    chosen = slice(None) if case.count <= wanted else np.random.default_rng(0).choice(case.count, wanted, replace=False)
    work = np.full((len(job.ranks), min(case.count, wanted)), np.nan, np.float32)
    for index, (_, at, seconds) in enumerate(ranks.each_rank(case.run, job)):
        own = np.full(case.count, np.nan, np.float32)
        own[at] = ranks.own_work(seconds, waits)
        work[index] = own[chosen]
    # A rank that died early would otherwise leave few steps to compare. From then on it counts as a usual one.
    if np.isnan(work).any(axis=0).mean() > 0.5 and len(work) > 2:
        known = ~np.isnan(work).all(axis=0)
        work[:, known] = np.where(np.isnan(work[:, known]), np.nanmedian(work[:, known], axis=0), work[:, known])
    return work


def _lower_median(values: NDArray[Any]) -> Any:
    """Of two ranks, the faster is the usual one."""
    return np.partition(values, (len(values) - 1) // 2, axis=0)[(len(values) - 1) // 2]
