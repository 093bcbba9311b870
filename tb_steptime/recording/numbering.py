"""The numbers of a run's steps. Each mode counts its own."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_steptime.model import MODES, Table
from tb_steptime.storage import reader


class StepNumbers:
    """Loops, threads and callbacks that log into one run share one of these, and so count on after each other."""

    def __init__(self, first: Iterable[float] | None = None) -> None:
        self.next = [0] * len(MODES) if first is None else [int(number) for number in first]
        """By mode."""

    def take(self, mode: int, count: int = 1) -> int:
        """The first of ``count`` new numbers. No call stands between reading and writing, so threads need no lock."""
        numbers = self.next
        first = numbers[mode]
        numbers[mode] = first + count
        return first

    def go_on_after(self, mode: int, number: int) -> None:
        self.next[mode] = max(self.next[mode], number + 1)

    def resume_at_step(self, run_dir: str, rank: int, step: int) -> None:
        """Training goes on from a checkpoint at ``step``. Only the steps that are done again are to be superseded."""
        logged = reader.steps_of_rank(run_dir, rank)
        redone = logged["start"][(logged["mode"] == 0) & (logged["step"] >= step)]
        self.next[:] = [0] * len(MODES)
        self._keep(logged, logged["start"] < redone.min(initial=np.inf))
        self.next[0] = step

    def resume_at_epoch(self, run_dir: str, rank: int, epoch: int, steps_per_epoch: int) -> None:
        """Training goes on at the start of ``epoch``. With no log of the earlier epochs, their steps are estimated."""
        logged = reader.steps_of_rank(run_dir, rank)
        self.next[0] = epoch * steps_per_epoch
        self._keep(logged, logged["epoch"] < epoch)

    def _keep(self, logged: Table, kept: NDArray[Any]) -> None:
        for mode in range(len(MODES)):
            if len(numbers := logged["step"][kept & (logged["mode"] == mode)]):
                self.next[mode] = int(numbers.max()) + 1
