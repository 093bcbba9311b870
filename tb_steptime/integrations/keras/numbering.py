"""The numbers of steps and epochs, across several calls and resumed runs."""

from __future__ import annotations

import weakref
from typing import Any

from tb_steptime import launch
from tb_steptime.model import MODES
from tb_steptime.storage import reader, run_dirs

_by_directory: dict[str, Numbering] = {}


class Numbering:
    """The same callback or the same model counts on in a directory. Anything else starts anew."""

    def __init__(self, log_dir: str, model: Any) -> None:
        self.next_steps = [0] * len(MODES)
        self._log_dir = log_dir
        self._model = (lambda: None) if model is None else weakref.ref(model)
        self._next_epoch = 0
        self._epoch_offset = 0

    @staticmethod
    def of(log_dir: str, model: Any, own: Numbering | None) -> Numbering:
        key = run_dirs.absolute(log_dir)
        known = _by_directory.get(key)
        if known is None or model is None or known._model() is not model:
            known = _by_directory[key] = own or Numbering(key, model)
        return known

    def first_epoch(self, epoch: int, steps_per_epoch: int | None) -> None:
        self._epoch_offset = 0
        if epoch == 0:
            self._epoch_offset = self._next_epoch
        elif epoch != self._next_epoch:
            self._resume(epoch, steps_per_epoch)

    def epoch(self, keras_epoch: int) -> int:
        self._next_epoch = keras_epoch + self._epoch_offset + 1
        return self._next_epoch - 1

    def _resume(self, epoch: int, steps_per_epoch: int | None) -> None:
        """Go on after the logged steps of the earlier epochs, so that only those done again are superseded."""
        self.next_steps[0] = epoch * (steps_per_epoch or 0)
        steps = reader.steps_of_rank(self._log_dir, launch.place().rank)
        for mode in range(len(MODES)):
            earlier = steps["step"][(steps["mode"] == mode) & (steps["epoch"] < epoch)]
            if len(earlier):
                self.next_steps[mode] = int(earlier.max()) + 1
