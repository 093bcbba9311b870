"""The steps that a view is about: one mode, one clock, and perhaps a range of steps."""

from dataclasses import dataclass

import numpy as np

from tb_steptime.model import MODES, LoaderTimes, RunData, Table, durations, has_device_clock, take


@dataclass(frozen=True)
class Selection:
    mode: str
    clock: str
    steps: Table
    seconds: Table
    """``total``, the phases and ``other``, with the same rows as ``steps``."""
    loader: LoaderTimes | None
    """This mode's loader on its own, if it was measured."""


def modes_of(run: RunData) -> list[str]:
    return [mode for index, mode in enumerate(MODES) if (run.steps["mode"] == index).any()]


def select(
    run: RunData, mode: str, clock: str | None = None, first: int | None = None, last: int | None = None
) -> Selection:
    """Steps without a device clock are read on the host's, and ``Selection.clock`` says which it is."""
    index = MODES.index(mode)
    steps = take(run.steps, slice(*np.searchsorted(run.steps["mode"], [index, index + 1])))
    if first is not None:
        steps = take(steps, steps["step"] >= first)
    if last is not None:
        steps = take(steps, steps["step"] <= last)
    on_device = clock != "host" and has_device_clock(steps)
    seconds = durations(steps, None if on_device else "host")
    return Selection(mode, "device" if on_device else "host", steps, seconds, run.loaders.get(mode))
