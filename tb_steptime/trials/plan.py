"""How many steps each run takes, which of them count, and whether the sides may take turns."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import psutil

from tb_steptime.analysis.findings.input_advice import cores, loader_workers
from tb_steptime.analysis.robust import typical
from tb_steptime.analysis.selection import select
from tb_steptime.autorun import board
from tb_steptime.model import Flag, Floats, RunData, flagged
from tb_steptime.trials.rounds import Trial

FEWEST_WARMUP, FEWEST_STEADY, _MOST_STEADY = 5, 15, 500
FIRST_LOOK = FEWEST_WARMUP + FEWEST_STEADY
_STEADY_SECONDS, _MOST_SECONDS = 2.0, 15.0
"""The target time of the slowest side's steady steps, and the limit when a run must outlast a queue or epoch."""
_NOTABLE, LARGE = 0.05, 0.1
"""Thresholds, as shares of the step time."""


@dataclass(frozen=True)
class Plan:
    warmup: int
    steps: int
    """The steps of each run, including the warm-up."""
    in_turns: bool
    epoch: int | None
    """The steps of an epoch, if they are known."""

    @property
    def crosses_epochs(self) -> bool:
        return self.epoch is not None and self.steps > self.epoch

    def at_most(self, steps: int) -> "Plan":
        return self if steps >= self.steps else replace(self, steps=steps, warmup=min(self.warmup, steps // 2))


class Steps:
    """What a short run tells about the side's longer ones."""

    def __init__(self, run: RunData) -> None:
        self.run, selection = run, select(run, "train")
        self.totals = selection.seconds["total"]
        self.waits: Floats = np.nan_to_num(selection.seconds.get("data", np.zeros(len(self.totals))))
        self.epoch: int | None = run.setting.get(board.BATCHES) or None
        slow_start = int(np.append(flagged(selection.steps, Flag.WARMUP), False).argmin())
        self._slow_start = min(max(slow_start, FEWEST_WARMUP), len(self.totals) // 2)
        self.drained_at = self._find_drain()
        self.warmup = max(self._slow_start, self.drained_at)
        self.mean = float(self.totals[self.warmup :].mean())
        self.data_share = float(self.waits[self.warmup :].mean()) / self.mean

    @property
    def restart_share(self) -> float:
        """The share of an epoch that goes to waiting for its first batch."""
        return (self.waits[0] - self.data_share * self.mean) / (self.epoch * self.mean) if self.epoch else 0.0

    def steps_to_drain(self) -> int:
        """The steps that a run needs so that a pre-filled loader queue biases it by less than 5%.

        While a slow first step compiles, the loader fills its queue, and the next steps wait for nothing. The result is
        0 if this run has already drained the queue.
        """
        if self.drained_at or self.data_share > 0.5:
            return 0
        work = self.totals - self.waits
        head_start = float(work[: self._slow_start].sum()) - self._slow_start * typical(work)
        ahead = min(self.run.setting.get(board.QUEUE, 0), head_start / self.mean)
        return min(math.ceil(ahead / _NOTABLE), self.epoch - 1 if self.epoch else 10**9)

    def _find_drain(self) -> int:
        """The step of the first epoch from which the wait for data is clearly longer than before it, or 0."""
        waits = self.waits[1 : self.epoch]
        if len(waits) < 2:
            return 0
        at = int(np.cumsum(waits - waits.mean())[:-1].argmin()) + 1
        before, after = waits[:at].mean(), waits[at:].mean()
        # The first wait after a full queue is often a short one, so it belongs to the warm-up too.
        is_clear = after > 2 * before + _NOTABLE * typical(self.totals) and at + 2 < len(self.totals)
        return at + 2 if is_clear else 0


def loading_is_blocked(trial: Trial) -> bool:
    """Whether the steps wait for a loader that mostly waits itself, as for a disk, rather than computes."""
    share, setting = Steps(trial.run).data_share, trial.run.setting
    if share < _NOTABLE:
        return False
    if workers := loader_workers(setting):
        return trial.worker_cores < min(workers, cores(setting) or workers) / 2
    return 1 - trial.thread_cores > share / 2


def longer_look(trial: Trial, steady: int | None) -> int:
    """The steps that a second pilot run needs to find the end of the warm-up, or 0 if none is needed."""
    steps = Steps(trial.run)
    needed = min(steps.steps_to_drain(), int(_MOST_SECONDS / steps.mean))
    return needed if needed > make_plan([trial], 1, steady).steps and not trial.has_ended_itself else 0


def make_plan(trials: Sequence[Trial], sides: int, steady: int | None, workers: Sequence[int] = ()) -> Plan:
    """Plan the runs. ``steady`` is the user's ``--steps``, and ``workers`` has the untried sides' worker counts.

    All sides take the same steps, so that they train on the same batches.
    """
    runs = [Steps(trial.run) for trial in trials]
    slowest, epoch = max(run.mean for run in runs), min((run.epoch for run in runs if run.epoch), default=None)
    counts = [count for count in (*workers, *(loader_workers(run.run.setting) for run in runs)) if count]
    warmup = max([FEWEST_WARMUP, *(run.warmup for run in runs), *(2 * count + 1 for count in workers)])
    if steady is None:
        steady = min(max(math.ceil(_STEADY_SECONDS / slowest), FEWEST_STEADY), _MOST_STEADY)
        steady = _rounded_up(steady, burst if (burst := math.lcm(*counts)) <= 2 * steady else max(counts))
        restarts_matter = max(run.restart_share for run in runs) >= LARGE
        if epoch and (epoch <= warmup + FEWEST_STEADY or (restarts_matter and epoch * slowest <= _MOST_SECONDS)):
            steady = _rounded_up(steady, epoch)  # Any such stretch has its fair share of first batches.
        elif epoch and warmup + steady >= epoch:  # At the end of an epoch, scripts save.
            steady = epoch - 1 - warmup
    in_turns = (
        all(len(trial.run.ranks) == 1 and trial.run.setting.get("device") == "cpu" for trial in trials)
        # A worker's wait would end during the other side's turn, for free.
        and not any((workers or loader_workers(each.run.setting) != 0) and loading_is_blocked(each) for each in trials)
        and sides * max(trial.peak_bytes for trial in trials) < psutil.virtual_memory().available * 0.8
    )
    return Plan(warmup, warmup + steady, in_turns, epoch)


def common_warmup(plan: Plan, sides: Sequence[Sequence[RunData]]) -> int:
    """The warm-up for all sides: the plan's, or more if a side's runs settled later than its pilot run."""
    if plan.crosses_epochs:
        return plan.warmup
    found = max(_settled_at([Steps(run) for run in side]) for side in sides)
    return min(max(plan.warmup, found), (plan.warmup + plan.steps) // 2)


def _settled_at(runs: Sequence[Steps]) -> int:
    """The usual warm-up. If most runs drained a queue, the longest: any step that a queue feeds makes a false gain."""
    warmups = [run.warmup for run in runs]
    most_drained = sum(run.drained_at > 0 for run in runs) > len(runs) / 2
    return max(warmups) if most_drained else statistics.median_low(warmups)


def _rounded_up(count: int, unit: int) -> int:
    return math.ceil(count / unit) * unit
