"""Accounts for the time of one mode's steps: the usual, and what is beyond it."""

from dataclasses import dataclass

import numpy as np

from tb_steptime.analysis import summary
from tb_steptime.analysis.ledger import recompiles, usual, waiting
from tb_steptime.analysis.ledger.usual import Mask
from tb_steptime.analysis.robust import filled, thinned, typical
from tb_steptime.analysis.selection import Selection
from tb_steptime.model import AFTER_TRAINING, COUNTS, MODEL_PHASES, Flag, Floats, RunData, Table, flagged, height

FIRST_FEW_STEPS = 10
"""Only this many steps after a start count as a one-off warm-up cost, even if the statistics exclude more."""
WARM_UP, FIRST_COMPILE, COMPILING_AGAIN, PROFILING = "warm-up", "first compile", "compiling again", "profiling"
UNFINISHED = "unfinished step"
_LARGE_PHASE, _MOSTLY = 0.15, 0.8
_WITH_UPDATES = ("optimizer", "communication")


@dataclass(frozen=True, eq=False)
class StepAccount:
    judged: Selection
    """The ordinary steps. The arrays below have a value for each of them."""
    seconds: Table
    """The phases of the ordinary steps, without the wait for other ranks. A phase that did not run has 0."""
    beyond: Table
    """Each phase's excess over its usual time, not counting ``alike``."""
    alike: Floats
    """The excess time of steps in which all of ``passes`` slowed down by the same factor."""
    passes: list[str]
    """The model's large phases."""
    ranks: waiting.Waiting | None
    usual: dict[str, float]
    """Each phase's usual time, summed over all steps."""
    special: dict[str, float]
    """The seconds of the steps that are not ordinary, by reason. A recompiling step counts only its excess."""
    recompiled: list[recompiles.Culprit]
    compiled_again: Floats
    """The numbers of the steps with avoidable recompilation."""

    @property
    def usual_step(self) -> float:
        return float((self.judged.seconds["total"] - sum(self.beyond.values()) - self.alike).mean())


def account(run: RunData, selection: Selection, ends_badly: bool) -> StepAccount:
    """``ends_badly`` says that a hang or an exception has ended the run."""
    culprits, in_vain = recompiles.find(run, selection)
    reasons = _special_steps(selection, in_vain, ends_badly)
    is_special = np.logical_or.reduce(list(reasons.values()))
    first = int(is_special.argmin())
    judged = selection.rows(slice(first, None) if not is_special[first:].any() else ~is_special)
    if is_special.all():
        judged = selection
    seconds = {name: filled(values) for name, values in judged.seconds.items()}
    compiling = seconds.pop("compile") if is_special.all() and "compile" in seconds else 0.0
    seconds["total"] = seconds["total"] - compiling
    job = waiting.find(run, judged, seconds) if len(selection.ranks) > 1 else None
    seconds = {name: values for name, values in (job.seconds if job else seconds).items() if name != "total"}
    beyond, alike, passes = _beyond(judged, seconds)
    sums = {name: float(values.sum() - beyond[name].sum()) for name, values in seconds.items()}
    in_passes = sum(sums[name] for name in passes) or 1.0
    sums |= {name: sums[name] * (1 - float(alike.sum()) / in_passes) for name in passes}
    special: dict[str, float] = {}
    means = {name: total / height(judged.steps) for name, total in sums.items()}
    for reason, rows in reasons.items():
        for name, values in selection.seconds.items() if rows.any() else ():
            if name == "total" or (is_special.all() and name != "compile"):
                continue
            spent = np.nan_to_num(values[rows])
            # The statistics leave these steps out whole. So a finding's share is also that of their mean step.
            as_usual = 0.0 if reason in (WARM_UP, PROFILING) else float(np.minimum(spent, means.get(name, 0.0)).sum())
            sums[name] = sums.get(name, 0.0) + as_usual
            entry = FIRST_COMPILE if (name, reason) == ("compile", WARM_UP) else reason
            special[entry] = special.get(entry, 0.0) + float(spent.sum()) - as_usual
    again = selection.steps["step"][in_vain]
    return StepAccount(judged, seconds, beyond, alike, passes, job, sums, special, culprits, again)


def _special_steps(selection: Selection, compiled_in_vain: Mask, ends_badly: bool) -> dict[str, Mask]:
    """The steps that are slow for a known reason. Each has only the first reason that applies."""
    steps, at = selection.steps, np.arange(height(selection.steps))
    warmup = flagged(steps, Flag.WARMUP)
    if not selection.is_warmup_given:
        warmup &= at - np.maximum.accumulate(at * flagged(steps, Flag.RESUMED)) < FIRST_FEW_STEPS
    reasons = {
        UNFINISHED: (at == at[-1]) & ends_badly,
        COMPILING_AGAIN: compiled_in_vain,
        WARM_UP: warmup,
        FIRST_COMPILE: flagged(steps, Flag.RETRACE),
        PROFILING: (steps["flags"].astype(np.int64) & int(Flag.PROFILED | Flag.TRACED)) == int(Flag.PROFILED),
        # Nothing tells when the last step of `next(steps)` ends, so what follows training is part of it.
        AFTER_TRAINING: (at == at[-1]) & flagged(steps, Flag.PARTIAL) & ~flagged(steps, Flag.TRACED),
    }
    taken = np.zeros(len(at), np.bool_)
    for rows in reasons.values():
        rows &= ~taken
        taken |= rows
    return reasons


def _beyond(steps: Selection, seconds: Table) -> tuple[Table, Floats, list[str]]:
    step = typical(steps.seconds["total"])
    model = {name: typical(seconds[name]) for name in MODEL_PHASES if name in seconds}
    fast = {name: float(np.quantile(thinned(seconds[name]), 0.1)) for name in model}
    passes = [name for name, time in fast.items() if time > _LARGE_PHASE * sum(fast.values())]
    updates = summary.updates(steps)
    if updates is not None and "optimizer" in seconds:
        updates = updates & (seconds["optimizer"] > 0)
    if updates is not None and not 0 < updates.mean() < 0.9:
        updates = None
    if updates is not None or len(passes) > 2:  # The optimizer does not grow with the input, as the passes do.
        passes = [name for name in passes if name != "optimizer"]
    # A step with a smaller batch, or one that was cut short, must not pass for the usual.
    is_small = flagged(steps.steps, Flag.PARTIAL) | (steps.steps["samples"] < typical(steps.steps["samples"]))
    whole = {}
    for name in passes:
        is_less = is_small | (seconds[name] == 0)
        whole[name] = np.where(is_less, np.maximum(seconds[name], model[name]), seconds[name])
    beyond = usual.beyond_the_others(whole) if len(passes) > 1 else {name: whole[name] * 0 for name in passes}
    beyond = {name: np.minimum(values, seconds[name]) for name, values in beyond.items()}
    alike = np.zeros(height(seconds))
    if passes:
        work = np.sum([whole[name] - beyond[name] for name in passes], axis=0)
        alike = usual.beyond(work, step) * (~is_small | (work > sum(model[name] for name in passes) * 1.001))
        for name in passes:  # A larger input does not lengthen each pass by quite the same factor.
            if 0 < beyond[name].sum() < min(alike.sum(), beyond[name].sum(where=alike > 0) / _MOSTLY):
                alike, beyond[name] = alike + beyond[name], beyond[name] * 0
        alike *= not _is_more_work(steps.steps, alike, work)
    for name in seconds.keys() - beyond.keys():
        beyond[name] = np.zeros(len(alike))
        # With gradient accumulation, a step that updates the weights is expected to be slower.
        for rows in (updates, ~updates) if updates is not None and name in _WITH_UPDATES else (slice(None),):
            if (chosen := seconds[name][rows]).any():
                beyond[name][rows] = usual.beyond(chosen, step)
    return {name: beyond[name] for name in seconds}, alike, passes


def _is_more_work(steps: Table, beyond: Floats, work: Floats) -> bool:
    """Whether the slow steps have more samples or tokens, by enough to explain them."""
    if not (is_slow := beyond > 0).any():
        return False
    slowness = work[is_slow].mean() / work[~is_slow].mean()
    sizes = [np.nan_to_num(values) for name, values in steps.items() if name == "samples" or name in COUNTS]
    return any(size[is_slow].mean() > size[~is_slow].mean() * slowness**0.5 > 0 for size in sizes)
